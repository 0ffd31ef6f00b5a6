import type { Report } from "onceward";
import { expect, test } from "vitest";
import { agentRun, EXPORTS, NAME, START, TRACE, type Event, type Made } from "./exports.js";
import { audit, categoriesOf, jsonLines, mapValues, saved, writesOf } from "./transcripts.js";

const ok = (id: string, title = "VPN"): Made => ({ id, args: { title }, result: "Opened." });
const failed = (id: string, error: string): Made => ({ id, args: { title: "VPN" }, error });
const only = (events: Event[], ...kinds: string[]) => events.filter(({ kind }) => kinds.includes(kind));

const RUN = agentRun([failed("1", "closed"), ok("2"), ok("3"), ok("4", "Mail")]);
const WRITES = ["failed success success", "success"];
const ONE = agentRun([ok("1")]);

const CASES: Record<string, [events: Event[], writes: string[]]> = {
  whole: [RUN, WRITES],
  toolsAlone: [only(RUN, "tool"), WRITES],
  modelsAlone: [only(RUN, "model"), WRITES],
  rootAlone: [only(RUN, "agent"), WRITES],
  toolsAndRoot: [only(RUN, "tool", "agent"), WRITES],
  lastRequestAlone: [RUN.slice(-2, -1), WRITES],
  reusedIds: [agentRun([ok("0"), ok("0", "Mail"), ok("0")]), ["success success", "success"]],
  reusedIdsInModels: [
    only(agentRun([ok("0"), ok("0", "Mail"), ok("0")]), "model"),
    ["success success", "success"],
  ],
  timeout: [agentRun([failed("1", "Request timed out"), ok("2")]), ["unknown success"]],
  cutOff: [ONE.slice(0, 1), ["unknown"]],
  earlierTurn: [agentRun([ok("2")], ["user", ok("1")]), ["success", "success"]],
  earlierTurnWithTheSameId: [agentRun([ok("0")], ["user", ok("0")]), ["success", "success"]],
  retriedByTheFramework: [
    [
      ...ONE,
      { kind: "tool", span: "cc", parent: "ff", from: 2, to: 3, made: failed("1", "Request timed out") },
    ],
    ["unknown success"],
  ],
  retriedBesideAnotherCall: [
    [
      ...only(agentRun([ok("1")]), "model").slice(0, 1),
      { kind: "model", span: "a1", from: 2, to: 3, history: ["user"], asked: ok("2", "Mail") },
      ...[ok("1"), ok("1"), ok("2", "Mail")].map((made, index): Event => ({
        kind: "tool",
        span: `b${index}`,
        from: 4 + index,
        to: 5 + index,
        made,
      })),
    ],
    ["success success", "success"],
  ],
  instrumentedTwice: [
    [
      ...ONE,
      ...only(ONE, "tool", "model").map((event, index) => ({
        ...event,
        span: `c${index}`,
        parent: event.span,
      })),
    ],
    ["success"],
  ],
};

/** Audits the same events as every tool exports them. */
async function auditExports(events: Event[], args: string[] = []) {
  const files = mapValues(EXPORTS, (spell) => jsonLines(...spell(events)));
  const { reports, stderr } = await audit([...Object.keys(files), ...args], { cwd: saved(files) });
  expect(stderr).toBe("");
  const each = reports.length / Object.keys(files).length;
  return Object.fromEntries(Object.keys(files).map((name) => [name, reports.splice(0, each)]));
}

const forEveryExport = (value: unknown) => mapValues(EXPORTS, () => value);
const inTrace = (events: Event[], number: number) =>
  events.map((event) => ({ ...event, trace: `${number}`.padStart(32, "0") }));

test("a trace is a conversation, and a call counts once however many spans show it", async () => {
  const names = Object.keys(CASES);
  // Each case has ids of its own, as different threads have.
  const events = Object.values(CASES).flatMap(([spans], index) =>
    inTrace(JSON.parse(JSON.stringify(spans).replaceAll('"id":"', `"id":"${index}-`)), index),
  );
  const found = mapValues(await auditExports(events), (reports) =>
    Object.fromEntries(reports.map((report) => [names[Number(report.run.id)], writesOf(report)])),
  );
  expect(found).toEqual(forEveryExport(mapValues(CASES, ([, writes]) => writes)));
});

test("a report has the trace's id and times, also where the machine's zone is not UTC", async () => {
  const files = mapValues(EXPORTS, (spell) => jsonLines(...spell(ONE)));
  const { reports } = await audit(Object.keys(files), { cwd: saved(files), env: { TZ: "Asia/Tokyo" } });
  const at = (seconds: number) => new Date(START + seconds * 1000).toISOString();
  const report = {
    run: { id: TRACE, startedAt: at(0), endedAt: at(7) },
    safety: "safe",
    operations: [
      {
        attempts: [
          { callId: "1", args: { title: "VPN" }, result: "Opened.", startedAt: at(3), endedAt: at(4) },
        ],
      },
    ],
  };
  expect(reports).toMatchObject(Object.keys(files).map(() => report));
});

test("a later trace's history is not reported again, but a repeat of it is found with --scope thread", async () => {
  const first = [ok("1"), ok("2")];
  const later = agentRun([ok("3", "Mail")], ["user", ...first]);
  const last = agentRun([ok("4", "Mail")], ["user", ...first, "user", ok("3", "Mail")]);
  const events = [agentRun(first), later, last].flatMap((run, index) =>
    inTrace(run, index).map((event) => ({
      ...event,
      from: event.from + 100 * index,
      to: event.to + 100 * index,
    })),
  );
  const writes = async (args: string[]) =>
    mapValues(await auditExports(events, args), (reports) => reports.map(writesOf));
  expect(await writes([])).toEqual(forEveryExport([["success success"], ["success"], ["success"]]));
  expect(await writes(["--scope", "thread"])).toEqual(
    forEveryExport([["success success"], ["success"], ["success success"]]),
  );
});

test("what a trace did not record is not taken for safe, or for a duplicate", async () => {
  const span = (trace_id: string, span_id: string, attributes: object, events: object[] = []) => ({
    trace_id,
    span_id,
    attributes,
    events,
    status: { code: "OK" },
  });
  const tool = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": NAME };
  const inEvents = [
    { name: "gen_ai.tool.message", attributes: { content: '{"title":"VPN"}' } },
    { name: "gen_ai.choice", attributes: { message: '[{"text":"Opened."}]' } },
  ];
  const aiSdk = { "ai.toolCall.name": NAME, "ai.toolCall.args": "{}", "ai.toolCall.result": '"Opened."' };
  const input = jsonLines(
    span("one", "a", tool),
    ...["a", "b"].flatMap((id) => [
      span("two", id, tool),
      span("inEvents", id, tool, inEvents),
      span("aiSdk", id, aiSdk),
    ]),
    span("model", "a", { "gen_ai.operation.name": "chat" }),
    span("http", "a", { "http.route": "/health" }),
  );
  const { reports, stderr } = await audit([], { input });
  const verdict = (report: Report) => [report.run.id, [report.safety, ...new Set(categoriesOf(report))]];
  expect(stderr).toBe("");
  expect(Object.fromEntries(reports.map(verdict))).toEqual({
    one: ["safe"],
    two: ["uncertain", "incomplete_trace"],
    inEvents: ["unsafe", "duplicate_write"],
    aiSdk: ["unsafe", "duplicate_write"],
    model: ["uncertain", "incomplete_trace"],
  });
});

test("a tool's span is its call's though it has another name, or no start", async () => {
  const runs = EXPORTS.langSmith(RUN).map((run) =>
    run.run_type === "tool" ? { ...run, name: "tickets.open", start_time: null } : run,
  );
  const { reports } = await audit(["--writes", "*"], { input: jsonLines(...runs) });
  expect(reports.map(writesOf)).toEqual([WRITES]);
});

test("LangSmith's runs may be nested, and a trace that goes on in another file is not safe", async () => {
  const [root, ...child_runs] = EXPORTS.langSmith(RUN);
  const nested = await audit([], { input: jsonLines({ ...root, outputs: null, child_runs }) });
  expect(nested.reports.map(writesOf)).toEqual([WRITES]);
  const [a, b] = EXPORTS.otlp(only(agentRun([ok("1"), ok("2")]), "tool"));
  const split = await audit(["a", "b"], { cwd: saved({ a: jsonLines(a), b: jsonLines(b) }) });
  expect(split.reports.map(({ safety }) => safety)).toEqual(["safe", "uncertain"]);
});
