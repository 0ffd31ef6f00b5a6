import { describe, expect, test } from "vitest";
import { startService } from "../support/service.js";
import { BOTH_WAYS, creating } from "./copies.js";

describe.each(BOTH_WAYS)("$second.name inside $first.name", ({ first, second }) => {
  test("inherits the run, and keys its requests through the other's patches", async () => {
    const service = await startService();
    const [outer, inner] = [first.guard(), second.guard()];
    const open = inner.write("open", creating(service), second.keyed(service.url));
    service.dropNextAnswer();
    await outer.run("job", () => open({ title: "VPN" }).catch(() => open({ title: "VPN" })));
    expect(await service.tickets()).toHaveLength(1);
    expect(await inner.report("job")).toMatchObject({ safety: "safe", counts: { attempts: 2 } });
  });

  test("makes a nested write and a nested read, once", async () => {
    const service = await startService();
    const [outer, inner] = [first.guard(), second.guard()];
    const open = inner.write("open", creating(service), second.keyed(service.url));
    const count = inner.read(
      "count",
      async () => (await (await fetch(`${service.url}/tickets`)).json()).length,
    );
    const onboard = outer.write("onboard", async () => [(await open({ title: "VPN" })).id, await count()]);
    expect(await outer.run("job", async () => [await onboard(), await onboard()])).toEqual([
      [1, 1],
      [1, 1],
    ]);
    expect(await service.tickets()).toHaveLength(1);
  });

  test("sees the other's operation, and knows its errors", async () => {
    const guard = first.guard();
    const decline = guard.write("decline", () => {
      throw new second.NoEffectError(`The timeout of ${second.currentOperation().tool} is not allowed.`);
    });
    const error = await guard.run("job", decline).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(first.NoEffectError);
    expect(error.message).toBe("The timeout of decline is not allowed.");
    expect((await guard.report("job")).operations[0].status).toBe("failed");
  });
});
