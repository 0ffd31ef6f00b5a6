import { fileURLToPath } from "node:url";
import {
  AIMessage,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  ToolMessage,
} from "@langchain/core/messages";
import { ChatOpenAI, convertMessagesToResponsesInput } from "@langchain/openai";
import { Agent, tool as agentTool, OpenAIChatCompletionsModel, run } from "@openai/agents";
import { createAgent, tool } from "langchain";
import OpenAI from "openai";
import { zodFunction } from "openai/helpers/zod";
import { expect, test } from "vitest";
import { z } from "zod";
import { inOrder, startModel } from "../support/model.js";
import { startService } from "../support/service.js";
import {
  answer,
  asks,
  toolCall,
  audit,
  auditEach,
  jsonLines,
  mapValues,
  user,
  writesOf,
} from "./transcripts.js";

const name = "create_ticket";
const schema = z.object({ title: z.string() });
const args = { title: "VPN" };

/** An unguarded tool, and a model that calls it three times. */
async function repeatingModel({ failFirst }: { failFirst: boolean }) {
  const service = await startService({ keys: false });
  const call = { toolCalls: [{ name, args }] };
  const model = await startModel(inOrder(call, call, call, "Done."));
  let calls = 0;
  async function createTicket(ticket: z.infer<typeof schema>) {
    if (failFirst && calls++ === 0) throw new Error("The queue is closed.");
    const headers = { "content-type": "application/json" };
    return (
      await fetch(`${service.url}/tickets`, { method: "POST", headers, body: JSON.stringify(ticket) })
    ).text();
  }
  return { service, createTicket, client: { apiKey: "none", baseURL: model.url } };
}

test("reads what the OpenAI client's runTools keeps", async () => {
  const { service, createTicket, client } = await repeatingModel({ failFirst: false });
  const tools = [zodFunction({ name, parameters: schema, function: createTicket })];
  const runner = new OpenAI(client).chat.completions.runTools({
    model: "m",
    tools,
    messages: [{ role: "user", content: "Go." }],
  });
  await runner.done();
  const { reports } = await audit([], { input: jsonLines({ tools, messages: runner.messages }) });
  expect(await service.tickets()).toHaveLength(3);
  expect(reports.map(writesOf)).toEqual([["success success success"]]);
});

test("reads the history of an OpenAI Agents run", async () => {
  const { service, createTicket, client } = await repeatingModel({ failFirst: true });
  const tools = [
    agentTool({ name, description: "Opens a ticket.", parameters: schema, execute: createTicket }),
  ];
  const model = new OpenAIChatCompletionsModel(new OpenAI(client) as never, "m");
  const { history } = await run(new Agent({ name: "support", model, tools }), "Go.");
  expect(await service.tickets()).toHaveLength(2);
  expect(writesOf((await auditEach({ history })).history)).toEqual(["failed success success"]);
});

test("reads a saved RunState, in which a call that waits for approval has not run", async () => {
  const { service, createTicket, client } = await repeatingModel({ failFirst: false });
  const needsApproval = async () => (await service.tickets()).length === 2;
  const tools = [
    agentTool({ name, description: "", parameters: schema, execute: createTicket, needsApproval }),
  ];
  const model = new OpenAIChatCompletionsModel(new OpenAI(client) as never, "m");
  const agent = new Agent({ name: "support", model, tools });
  const { state, interruptions } = await run(agent, "Go.");
  const waiting = state.toString();
  state.reject(interruptions[0]!);
  const rejected = (await run(agent, state)).state.toJSON();
  expect(await service.tickets()).toHaveLength(2);
  expect(mapValues(await auditEach({ waiting, rejected }), writesOf)).toEqual({
    waiting: ["success success failed"],
    rejected: ["success success failed"],
  });
});

test("reads a LangChain agent's messages however LangChain saves them", async () => {
  const { service, createTicket, client } = await repeatingModel({ failFirst: true });
  const model = new ChatOpenAI({ model: "m", apiKey: client.apiKey, configuration: client });
  const agent = createAgent({ model, tools: [tool(createTicket, { name, schema })] });
  const { messages } = await agent.invoke({ messages: [user()] });
  const forms = {
    json: messages,
    stored: mapChatMessagesToStoredMessages(messages),
    responses: convertMessagesToResponsesInput({ messages, model: "m", zdrEnabled: false }),
  };
  expect(await service.tickets()).toHaveLength(2);
  expect(mapValues(await auditEach(forms), writesOf)).toEqual(
    mapValues(forms, () => ["failed success success"]),
  );
});

test("reads each form that Python's LangChain writes", async () => {
  const { reports, stderr } = await audit(
    [fileURLToPath(new URL("fixtures/langchain-python.jsonl", import.meta.url))],
    {},
  );
  expect(stderr).toBe("");
  expect(reports.map(writesOf)).toEqual(Array(4).fill(["failed success success", "success"]));
});

test("follows LangChain's own marks: an error status, an invalid call, a summary in mid-turn", async () => {
  const call = new AIMessage({ content: "", tool_calls: [{ id: "c", name, args }] });
  const done = new ToolMessage({ content: "Opened.", tool_call_id: "c" });
  const summary = new HumanMessage({ content: "So far…", additional_kwargs: { lc_source: "summarization" } });
  const reports = await auditEach({
    status: [call, new ToolMessage({ content: "No such queue.", tool_call_id: "c", status: "error" })],
    invalid: [
      new AIMessage({ content: "", invalid_tool_calls: [{ id: "c", name, args: "{", error: "Bad JSON" }] }),
    ],
    summarised: [call, done, summary, call, done],
    repeatedInContent: [
      new AIMessage({
        content: [{ type: "tool_use", id: "c", name, input: args }],
        tool_calls: [{ id: "c", name, args }],
      }),
      done,
    ],
  });
  expect(mapValues(reports, writesOf)).toEqual({
    status: ["failed"],
    invalid: ["failed"],
    summarised: ["success success"],
    repeatedInContent: ["success"],
  });
});

test("reads the other kinds of call", async () => {
  const text = JSON.stringify(args);
  const mcp = (server_label: string, rest = {}) =>
    ({ type: "mcp_call", id: "m", name, arguments: text, server_label, output: "ok", ...rest }) as const;
  const responses: OpenAI.Responses.ResponseInput = [
    { type: "reasoning", id: "r", summary: [] },
    { type: "file_search_call", id: "s", queries: [], status: "completed" },
    { type: "function_call", id: "fc", call_id: "c", name, arguments: text },
    { type: "function_call_output", call_id: "c", output: [{ type: "input_text", text: "Error: no" }] },
    { type: "custom_tool_call", call_id: "c", name, input: "a ticket for VPN" },
    { type: "custom_tool_call_output", call_id: "c", output: "ok" },
  ];
  const chat: OpenAI.ChatCompletionMessageParam[] = [
    { role: "assistant", function_call: { name, arguments: text } },
    { role: "function", name, content: "ok" },
    { role: "assistant", tool_calls: [{ type: "custom", id: "c", custom: { name, input: text } }] },
    { role: "tool", tool_call_id: "c", content: [{ type: "text", text: "ok" }] },
  ];
  const blocks = (is_error: boolean) => [
    { role: "assistant", content: [{ type: "tool_use", id: "c", name, input: args }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: "Queue", is_error }] },
  ];
  const reports = await auditEach({
    responses,
    chat,
    ownRoles: [
      { ...asks(toolCall()), role: "agent" },
      { ...answer(), role: "observation" },
      { ...user(), role: " User" },
    ],
    mcp: [
      mcp("jira", { output: null, error: "Denied" }),
      mcp("jira"),
      mcp("github"),
    ] satisfies typeof responses,
    blocks: [...blocks(true), ...blocks(false), ...blocks(false)],
  });
  expect(mapValues(reports, (report) => [report.safety, ...writesOf(report)])).toEqual({
    responses: ["safe", "failed", "success"],
    ownRoles: ["safe", "success"],
    chat: ["unsafe", "success success"],
    mcp: ["safe", "failed success", "success"],
    blocks: ["unsafe", "failed success success"],
  });
});
