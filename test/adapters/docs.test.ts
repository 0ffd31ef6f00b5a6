import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { startModel } from "../support/model.js";
import { sampled } from "../support/slow.js";
import { exampleIn } from "./support/example.js";
import { hasVersion7, saying } from "./support/openai.js";
import { startResponsesModel } from "./support/responses-model.js";
import { call, textsIn } from "./support/setup.js";

test.for(
  sampled([
    { page: "openai.md", heading: "runTools", start: startModel },
    { page: "openai.md", heading: "Your own loop", start: startModel },
    { page: "openai.md", heading: "The Responses runner", start: startResponsesModel, skip: !hasVersion7 },
    { page: "openai-agents.md", heading: "Example", start: startResponsesModel },
  ]),
)("the example under $heading in $page opens one ticket", async ({ page, heading, start, skip }, context) => {
  context.skip(skip === true);
  const code = await exampleIn(page, heading);
  const model = await start(saying([call({ title: "VPN" }), call({ title: "VPN" })]));
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", code], {
    cwd: import.meta.dirname,
    env: {
      ...process.env,
      OPENAI_BASE_URL: model.url,
      OPENAI_API_KEY: "test",
      OPENAI_AGENTS_DISABLE_TRACING: "1",
      ONCEWARD_STORE: "memory:",
    },
  });
  expect(textsIn(model)).toEqual(["Opened ticket 1: VPN", expect.stringMatching(/^Opened ticket 1: VPN\n./)]);
  expect(stdout).toContain("Tickets opened: 1\n");
});
