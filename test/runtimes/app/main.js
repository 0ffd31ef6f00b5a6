import { guard, job } from "./job.js";

void job(JSON.parse(process.env.JOB))
  .then(console.log)
  .finally(() => guard.close());
