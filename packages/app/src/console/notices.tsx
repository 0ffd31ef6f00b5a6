import type { VNode } from "preact";
import { Command, Empty } from "../parts/basics.js";
import { duration, timestamp } from "../shared.js";
import type { Loaded } from "./api.js";

const FIRST_RUN = `import { createGuard } from "onceward";

const guard = createGuard();
const refund = guard.write("refund", async (args) => ({ id: "re_1" }));
await guard.run("job-1", () => refund({ order: 42 }));`;

/** Why a screen has nothing to show yet, or nothing new. */
export function Trouble({ loaded: { value, problem } }: { loaded: Loaded<unknown> }): VNode | null {
  if (!problem) return value === undefined ? <Empty>Loading…</Empty> : null;
  return (
    <>
      <div class={`callout ${problem.cause === "no-store" ? "warn" : "bad"}`} role="alert">
        {problem.cause === "store" && <strong>The store cannot be read. </strong>}
        {problem.message
          .split("`")
          .map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>))}
        {value !== undefined && <strong> What is shown below may be out of date.</strong>}
      </div>
      {problem.cause === "no-store" && <FirstRun />}
    </>
  );
}

export function FirstRun(): VNode {
  return (
    <section class="panel first-run">
      <h2>No runs yet</h2>
      <p>Wrap a tool and call it in a run. The run appears here by itself.</p>
      <Command text={FIRST_RUN} />
      <p class="muted">
        If your agent has run already, it uses another store or namespace than the one named above. Start the
        console in its directory, or with its <code>--store</code> and <code>--namespace</code>.
      </p>
    </section>
  );
}

export function Ago({ time }: { time: number | string }): VNode {
  const date = new Date(time);
  const ms = Date.now() - date.getTime();
  return (
    <time dateTime={date.toISOString()} title={timestamp(date.toISOString())}>
      {ms < 60_000 ? `${Math.max(0, Math.floor(ms / 1000))} s` : duration(ms)} ago
    </time>
  );
}
