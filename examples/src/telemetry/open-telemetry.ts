import { type Attributes, type Meter, SpanStatusCode, type Tracer } from "@opentelemetry/api";
import type { GuardEvent, RequestReport, RunInfo } from "onceward";

type EventOf<Type> = Extract<GuardEvent, { type: Type }>;

/**
 * An `onEvent` that makes a span of each attempt and delivery, and counts attempts, requests and deliveries.
 * Ids and keys go on spans only: on a counter, each would start a time series of its own.
 */
export function openTelemetry(tracer: Tracer, meter: Meter): (event: GuardEvent) => void {
  const attempts = meter.createCounter("onceward.attempts", { unit: "{attempt}" });
  const requests = meter.createCounter("onceward.requests", { unit: "{request}" });
  const deliveries = meter.createCounter("onceward.deliveries", { unit: "{delivery}" });

  return (event) => {
    if (event.type === "attempt") {
      attempts.add(1, attemptLabels(event));
      traceAttempt(tracer, event);
    } else if (event.type === "request") {
      requests.add(1, { "gen_ai.tool.name": event.tool, ...requestLabels(event.request) });
    } else if (event.type === "run") {
      deliveries.add(1, { "onceward.execution": event.execution });
      traceDelivery(tracer, event);
    }
  };
}

// An event comes when its subject has ended, so a span is started and ended at once, with the event's times.
function traceAttempt(tracer: Tracer, event: EventOf<"attempt">): void {
  const { status, callId, error, requests, startedAt, endedAt = startedAt } = event.attempt;
  const span = tracer.startSpan(`execute_tool ${event.tool}`, {
    startTime: new Date(startedAt),
    attributes: {
      ...attemptLabels(event),
      ...runAttributes(event.run),
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.call.id": callId,
      "onceward.key": event.key,
      "error.type": error?.code ?? error?.name,
    },
  });
  for (const request of requests) {
    const sent = { "url.path": request.path, "onceward.request.key": request.key };
    const answered = request.status === undefined ? {} : { "http.response.status_code": request.status };
    span.addEvent("onceward.request", { ...requestLabels(request), ...sent, ...answered }, new Date(endedAt));
  }
  if (["failed", "unknown", "refused"].includes(status))
    span.setStatus({ code: SpanStatusCode.ERROR, message: status });
  span.end(new Date(endedAt));
}

function traceDelivery(tracer: Tracer, { run, execution, startedAt, endedAt }: EventOf<"run">): void {
  const attributes = { ...runAttributes(run), "onceward.execution": execution };
  const span = tracer.startSpan("onceward.delivery", { startTime: new Date(startedAt), attributes });
  if (execution === "failed") span.setStatus({ code: SpanStatusCode.ERROR });
  span.end(new Date(endedAt));
}

function attemptLabels({ tool, kind, attempt }: EventOf<"attempt">): Attributes {
  return {
    "gen_ai.tool.name": tool,
    "onceward.kind": kind,
    "onceward.status": attempt.status,
    "onceward.observation": attempt.observation,
  };
}

function requestLabels({ method, origin, outcome }: RequestReport): Attributes {
  return { "http.request.method": method, "onceward.origin": origin, "onceward.outcome": outcome };
}

function runAttributes({ id, thread, tenant }: RunInfo): Attributes {
  return { "onceward.run.id": id, "gen_ai.conversation.id": thread, "onceward.tenant": tenant };
}
