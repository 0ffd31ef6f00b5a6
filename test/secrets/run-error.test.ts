import { formatReport } from "onceward";
import { expect, test } from "vitest";
import { failure, newGuard } from "../core/setup.js";

test("a failed run's error is reported, without what its calls had masked", async () => {
  const guard = newGuard();
  const logIn = guard.write("log_in", (_args: object) => ({ accessToken: "tok-result" }));
  await failure(
    guard.run("job", async () => {
      const { accessToken } = await logIn({ password: "hunter2" });
      throw new RangeError(`Neither hunter2 nor ${accessToken} was accepted`);
    }),
  );
  const report = await guard.report("job");
  expect(report.error).toEqual({
    name: "RangeError",
    message: "Neither [redacted] nor [redacted] was accepted",
  });
  expect(formatReport(report)).toMatch(/^Error +RangeError: Neither/m);

  await guard.run("job", () => {});
  expect(await guard.report("job")).not.toHaveProperty("error");
});

test("its message is left out where there were too many secrets to look for", async () => {
  const guard = newGuard();
  const check = guard.read("check", (_args: object) => true);
  await failure(
    guard.run("job", async () => {
      for (let n = 0; n < 1100; n++) await check({ password: `secret-${n}` });
      throw new Error("secret-1099 is weak");
    }),
  );
  expect((await guard.report("job")).error).toEqual({ name: "Error", message: "[redacted]" });
});
