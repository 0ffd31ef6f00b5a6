// For clients that capture `fetch` or `http.request` before any guard exists. It is never released.
import { intercept } from "./call/intercept.js";

intercept();
