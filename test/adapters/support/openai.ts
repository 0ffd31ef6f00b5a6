import OpenAI from "openai";
import { VERSION } from "openai/version";
import { inOrder, type Reply, startModel } from "../../support/model.js";
import { startResponsesModel } from "./responses-model.js";

export const PROMPT = "Open a ticket.";

export const hasVersion7 = Number.parseInt(VERSION) >= 7;

/** Version 6 has no such module, so it is named where neither the compiler nor the bundler looks. */
export function loadResponsesRunner() {
  const specifier = "openai/helpers/responses-tool-runner";
  return import(/* @vite-ignore */ specifier);
}

export function clientOf({ url }: { url: string }) {
  return new OpenAI({ baseURL: url, apiKey: "test", maxRetries: 0 });
}

/** A script that gives these replies, and then ends the turn. */
export function saying(replies: Reply[]) {
  const [first = "Done.", ...rest] = replies;
  return inOrder(first, ...rest, "Done.");
}

type ChatTools = Parameters<OpenAI["chat"]["completions"]["runTools"]>[0]["tools"];

export async function runTools(tools: ChatTools, replies: Reply[], { stream = false } = {}) {
  const model = await startModel(saying(replies));
  const body = { model: "scripted", messages: [{ role: "user" as const, content: PROMPT }], tools };
  const { completions } = clientOf(model).chat;
  await (stream ? completions.runTools({ ...body, stream }) : completions.runTools(body)).done();
  return model;
}

export async function runResponses(functions: unknown[], replies: Reply[], options?: object) {
  const { ResponsesToolRunner } = await loadResponsesRunner();
  const model = await startResponsesModel(saying(replies));
  await new ResponsesToolRunner({ functions }).run(
    clientOf(model),
    { model: "scripted", input: PROMPT },
    options,
  );
  return model;
}
