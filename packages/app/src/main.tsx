import { render } from "preact";
import { Console } from "./console/console.js";
import { Page } from "./page.js";
import type { ConsoleView, PageView } from "./shared.js";

const view = JSON.parse(document.querySelector("#data")?.textContent ?? "") as PageView | ConsoleView;
const root = document.querySelector("#app") ?? document.body;
root.replaceChildren();
render(view.kind === "page" ? <Page view={view} /> : <Console view={view} />, root);
