// A conversation's calls, put as the evidence from which core builds any report.
import {
  buildReport,
  type createRedactor,
  deriveKey,
  identify,
  IdentityResolutionError,
  sha256,
  type Evidence,
  type Finding,
  type OperationStatus,
  type Report,
} from "#core";
import type { Call, Paired } from "./calls.js";
import { UNNAMED } from "./messages.js";
import { outcomeOf, textOf } from "./outcome.js";
import { tryParse } from "./records.js";

export interface Rules {
  isWrite(tool: string): boolean;
  scope: "run" | "thread";
  ignoreArgs: string[];
  success: RegExp | undefined;
  redactor: ReturnType<typeof createRedactor>;
}

/** A transcript holds no times, and a report must have them. */
const NO_TIME = new Date(0).toISOString();

/** Core's advice is for a guarded run: it speaks of options in force, and of keys that a store can settle. */
function adviceFor({ category, advice }: Finding, { scope }: Rules): string {
  const wrap =
    scope === "thread" ? '`guardTool(guard, tool, { scope: "thread" })`' : "`guardTool(guard, tool)`";
  switch (category) {
    case "duplicate_write":
      return `With ${wrap}, a repeat gets the first result and writes nothing.`;
    case "possible_duplicate_write":
      return `Check the service for a second record. ${wrap} holds back a resend that is not safe.`;
    case "unknown_outcome":
      return "Check the service: the transcript does not show whether this write happened.";
    case "incomplete_trace":
      return "Export the whole conversation: it has entries that cannot be read, or answers without their calls.";
    case "similar_write":
      return "If they mean the same, count them with `--ignore-args`, and stop them with the tool's `identity`.";
    default:
      return advice;
  }
}

export function reportOn(id: string, { calls, orphans }: Paired, unread: number, rules: Rules): Report {
  const operations = new Map<string, Evidence.Operation>();
  for (const [index, call] of calls.entries()) {
    const args = argumentsOf(call);
    const attempt = attemptOf(call, String(index + 1), args, rules);
    const write = rules.isWrite(call.tool);
    const key = write ? keyOf(id, call, args, rules) : undefined;
    if (write && !key) attempt.lacked = { what: "form", detail: "its arguments are too large to compare" };
    const slot = key ?? attempt.id;
    const operation: Evidence.Operation = operations.get(slot) ?? {
      tool: call.tool,
      kind: write ? "write" : "read",
      ...(key && { key }),
      status: "failed",
      attempts: [],
    };
    operation.attempts.push(attempt);
    operation.status = statusAfter(operation.status, attempt.status);
    operations.set(slot, operation);
  }
  // Without its tool's name, a call or an answer may have been any write's.
  const nameless = calls.filter(({ tool, invalid }) => tool === UNNAMED && !invalid);
  const stray = orphans.filter(({ tool }) => tool === undefined || rules.isWrite(tool));
  const report = buildReport({
    run: { id, deliveries: 1, startedAt: NO_TIME },
    execution: "untracked",
    operations: [...operations.values()],
    deliveries: [],
    lostEvents: unread + nameless.length + stray.length,
  });
  const findings = report.findings.map((found) => ({
    ...found,
    advice: adviceFor(found, rules),
  }));
  return { ...report, findings };
}

/** Text that is not JSON is the argument itself, as it is for a custom tool. */
function argumentsOf({ args }: Call): unknown {
  if (typeof args !== "string") return args ?? {};
  const parsed = args.trim() === "" ? {} : tryParse(args);
  return parsed === undefined ? args : parsed;
}

function keyOf(id: string, call: Call, args: unknown, { scope, ignoreArgs }: Rules): string | undefined {
  const { tool, origin, turn } = call;
  try {
    const { canonical } = identify(tool, [args], { ignoreArgs });
    const identity = canonical && sha256(canonical);
    const reach = scope === "thread" ? id : ([id, String(turn)] as const);
    return (
      identity &&
      deriveKey({ namespace: "audit", tenant: origin, scope, reach, tool, identity, generation: 0 })
    );
  } catch (error) {
    if (error instanceof IdentityResolutionError) return undefined;
    throw error;
  }
}

function attemptOf(call: Call, id: string, args: unknown, rules: Rules): Evidence.AttemptEvidence {
  const { status, answer } = outcomeOf(call, args, rules.success);
  // One masker for both, so that an answer cannot repeat a secret argument.
  const masker = rules.redactor.masker();
  // The secret fields of broken JSON cannot be found, so none of it is shown.
  const shownArgs =
    typeof args === "string" && /^\s*\{\s*["']/.test(args) ? "[not valid JSON]" : masker.value(args);
  const shown = masker.value(answer);
  const error = { name: status === "failed" ? "Failed" : "Unknown", message: textOf(shown) };
  return {
    id,
    status,
    observation: status === "unknown" ? "lost" : "received",
    ...(call.id !== undefined && { callId: call.id }),
    args: shownArgs,
    ...(call.answer && (status === "success" ? { result: shown } : { error })),
    requests: [],
    startedAt: NO_TIME,
    executed: !call.invalid,
    started: call.started,
    ended: call.ended ?? call.started,
    returned: status === "success",
    // A failure is taken at its word: there is nothing else to go by.
    declared: status === "failed",
  };
}

/** An operation has failed only if none of its attempts may have taken effect. */
function statusAfter(before: OperationStatus, attempt: Evidence.AttemptEvidence["status"]): OperationStatus {
  if (before === "success" || attempt === "success") return "success";
  return attempt === "unknown" ? "unknown" : before;
}
