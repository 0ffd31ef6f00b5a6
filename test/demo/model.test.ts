import OpenAI from "openai";
import { expect, test } from "vitest";
import { inOrder, startModel, toolResults } from "../support/model.js";

test.each([false, true])("the real client runs a scripted tool loop (stream: %s)", async (stream) => {
  const args = { title: "The VPN drops every 🕙 minutes" };
  const model = await startModel(inOrder({ name: "echo", args }, "The ticket is open.\nGoodbye."));
  const client = new OpenAI({ baseURL: model.url, apiKey: "scripted" });
  const echo = { name: "echo", description: "", parameters: {}, function: (raw) => raw };

  const runner = client.chat.completions.runTools({
    model: "scripted",
    messages: [{ role: "user", content: "Help" }],
    tools: [{ type: "function", function: echo }],
    stream,
  });

  expect(await runner.finalContent()).toBe("The ticket is open.\nGoodbye.");
  expect(model.requests.map(toolResults)).toEqual([[], [JSON.stringify(args)]]);
});
