import { AsyncLocalStorage } from "node:async_hooks";
import { context, ROOT_CONTEXT, SpanStatusCode, type Context } from "@opentelemetry/api";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, onTestFinished, test } from "vitest";
import { openTelemetry } from "../../examples/src/telemetry/open-telemetry.js";
import { openGuard, seedNight } from "./night.js";

class OnDemandReader extends MetricReader {
  protected async onForceFlush() {}
  protected async onShutdown() {}
}

function startTelemetry() {
  const exporter = new InMemorySpanExporter();
  const reader = new OnDemandReader();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
    "test",
  );
  const onEvent = openTelemetry(tracer, new MeterProvider({ readers: [reader] }).getMeter("test"));
  const spans = (name: string) => exporter.getFinishedSpans().filter((span) => span.name === name);
  async function counts(name: string, label: string) {
    const metrics = (await reader.collect()).resourceMetrics.scopeMetrics.flatMap((scope) => scope.metrics);
    const sums: Record<string, number> = {};
    for (const { attributes, value } of metrics.find((metric) => metric.descriptor.name === name)!
      .dataPoints) {
      sums[String(attributes[label])] = (sums[String(attributes[label])] ?? 0) + (value as number);
    }
    return sums;
  }
  return { tracer, onEvent, spans, counts };
}

test("attempts become spans that show the lost answer and the key that the service got", async () => {
  const { onEvent, spans } = startTelemetry();
  const { guard, tickets } = await seedNight({ store: "memory:", onEvent });
  const [lost, resent, replayed] = spans("execute_tool openTicket");
  expect(lost).toMatchObject({
    status: { code: SpanStatusCode.ERROR },
    attributes: {
      "onceward.run.id": "job-safe",
      "onceward.status": "unknown",
      "onceward.observation": "lost",
    },
    events: [
      { attributes: { "onceward.outcome": "unknown", "onceward.request.key": tickets.requests[0]!.key } },
    ],
  });
  expect(resent).toMatchObject({
    status: { code: SpanStatusCode.UNSET },
    events: [
      { attributes: { "http.response.status_code": 201, "onceward.request.key": tickets.requests[0]!.key } },
    ],
  });
  expect(replayed).toMatchObject({ attributes: { "onceward.status": "replayed" }, events: [] });
  const { startedAt } = (await guard.report("job-safe")).operations[1]!.attempts[0]!;
  expect(lost!.startTime[0] * 1000 + Math.round(lost!.startTime[1] / 1e6)).toBe(Date.parse(startedAt));
  expect(spans("onceward.delivery").map(({ attributes }) => attributes["onceward.tenant"])).toEqual([
    undefined,
    "acme",
    undefined,
  ]);
});

test("the counters agree with what the services saw", async () => {
  const { onEvent, counts } = startTelemetry();
  const { tickets, payments } = await seedNight({ store: "memory:", onEvent });
  expect(await counts("onceward.requests", "onceward.origin")).toEqual({
    [tickets.url]: tickets.requests.length,
    [payments.url]: payments.requests.length,
  });
  expect(await counts("onceward.attempts", "onceward.status")).toEqual({
    success: 5,
    unknown: 2,
    replayed: 1,
  });
  expect(await counts("onceward.deliveries", "onceward.execution")).toEqual({ succeeded: 2, failed: 1 });
});

test("spans join the trace that is active where the tool is called", async () => {
  const active = new AsyncLocalStorage<Context>();
  context.setGlobalContextManager({
    active: () => active.getStore() ?? ROOT_CONTEXT,
    with: (value, fn, self, ...args) => active.run(value, () => fn.apply(self!, args)),
    bind: (_, target) => target,
    enable() {
      return this;
    },
    disable() {
      return this;
    },
  });
  onTestFinished(() => context.disable());
  const { tracer, onEvent, spans } = startTelemetry();
  const guard = openGuard({ store: "memory:", onEvent });
  const write = guard.write("write", () => "done");
  const jobs = await Promise.all(
    ["a", "b"].map((id) =>
      tracer.startActiveSpan(id, (job) => guard.run(id, write).then(() => [id, job.spanContext().spanId])),
    ),
  );
  for (const name of ["execute_tool write", "onceward.delivery"]) {
    const parents = spans(name).map((span) => [
      span.attributes["onceward.run.id"],
      span.parentSpanContext?.spanId,
    ]);
    expect(Object.fromEntries(parents)).toEqual(Object.fromEntries(jobs));
  }
});
