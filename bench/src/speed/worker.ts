import assert from "node:assert/strict";
import { inFlight, serve } from "../process.js";
import { argsOf, contenderFor, type Setup } from "./contenders.js";

export interface Batch {
  /** Names the run and its calls. A batch with the same name again replays them. */
  name: string;
  calls: number;
  bytes: number;
  lanes: number;
  replay: boolean;
}

await serve(async (setup: Setup) => {
  let bodies = 0;
  const contender = await contenderFor(setup, () => bodies++);
  return async ({ name, calls, bytes, lanes, replay }: Batch): Promise<number> => {
    const all = Array.from({ length: calls }, (_, index) => argsOf(`${name}-${index}`, bytes));
    bodies = 0;
    const start = performance.now();
    await contender.batch(name, () =>
      inFlight(calls, lanes, (index) => contender.call(all[index] ?? assert.fail())),
    );
    const micros = ((performance.now() - start) * 1000) / calls;
    assert.equal(bodies, replay && setup.contender !== "commits" ? 0 : calls, "bodies run");
    return micros;
  };
});
