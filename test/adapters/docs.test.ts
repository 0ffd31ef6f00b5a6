import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { startModel } from "../support/model.js";
import { hasVersion7, saying } from "./support/openai.js";
import { startResponsesModel } from "./support/responses-model.js";
import { call, textsIn } from "./support/setup.js";

const root = dirname(createRequire(import.meta.url).resolve("onceward/package.json"));

test.for([
  { page: "openai.md", heading: "runTools", start: startModel },
  { page: "openai.md", heading: "Your own loop", start: startModel },
  { page: "openai.md", heading: "The Responses runner", start: startResponsesModel, skip: !hasVersion7 },
  { page: "openai-agents.md", heading: "Example", start: startResponsesModel },
])(
  "the example under $heading in $page opens one ticket",
  async ({ page, heading, start, skip }, context) => {
    context.skip(skip === true);
    const text = await readFile(join(root, "docs/frameworks", page), "utf8");
    const code = new RegExp(`^## ${heading}\\n.*?^\`\`\`[jt]s\\n(.*?)^\`\`\``, "ms").exec(text)?.[1];
    const model = await start(saying([call({ title: "VPN" }), call({ title: "VPN" })]));
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ["--input-type=module", "--eval", `${code}`],
      {
        cwd: import.meta.dirname,
        env: {
          ...process.env,
          OPENAI_BASE_URL: model.url,
          OPENAI_API_KEY: "test",
          OPENAI_AGENTS_DISABLE_TRACING: "1",
          ONCEWARD_STORE: "memory:",
        },
      },
    );
    expect(textsIn(model)).toEqual([
      "Opened ticket 1: VPN",
      expect.stringMatching(/^Opened ticket 1: VPN\n./),
    ]);
    expect(stdout).toContain("Tickets opened: 1\n");
  },
);
