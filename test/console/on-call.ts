// What a person on call does, for any browser.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { seedNight } from "../cli/night.js";

type Night = Awaited<ReturnType<typeof seedNight>>;

export const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });
export const rows = (page: Page) => page.locator(".report-row strong").allTextContents();

export async function watchAndFilter(page: Page, { guard }: Night) {
  await soon(() => rows(page)).toEqual(["job-unknown", "job-unsafe", "job-safe"]);
  expect(await page.locator(".card .value").allTextContents()).toEqual(["3", "1", "1", "2"]);
  expect(await page.locator(".tools tbody tr").first().innerText()).toMatch(
    /notify\s+duplicate_write ×1\s+2\s+1/,
  );
  const late = "<b>late</b> #1&run=2";
  await guard.run(late, () => {});
  await page.getByRole("link", { name: late }).click();
  await page.getByText("No guarded tool was called.").waitFor();
  await page.getByRole("link", { name: "← Runs" }).click();

  await page.getByRole("button", { name: "duplicate_write" }).click();
  await soon(() => rows(page)).toEqual(["job-unsafe"]);
  await page.reload();
  await soon(() => rows(page)).toEqual(["job-unsafe"]);
  await page.getByRole("link", { name: "job-unsafe" }).click();
  await page.getByText("Duplicate successful write detected").first().waitFor();
}

export async function settleAndReopen(page: Page, { guard, refundOrder, refunds }: Night) {
  await page.getByRole("link", { name: "Unknown writes 1" }).click();
  expect(await page.locator(".entry").innerText()).toMatch(/refund {"title":"Order 42"}.*POST .*no answer/s);
  await page.getByRole("button", { name: "It happened" }).click();
  await page.getByRole("button", { name: "Settle as success" }).click();
  expect(await page.locator("textarea:invalid").count()).toBe(1);
  await page.getByLabel("How do you know?").fill("In the dashboard");
  await page.getByLabel("Result").fill("re_1");
  await page.getByRole("button", { name: "Settle as success" }).click();
  expect(await page.getByRole("alert").innerText()).toContain("Give JSON");
  expect(await guard.unresolved()).toHaveLength(1);

  await page.getByLabel("Result").fill('{"id":"re_1"}');
  await page.getByRole("button", { name: "Settle as success" }).click();
  await page.getByText("Settled as success by hand: In the dashboard").waitFor();
  expect(await refundOrder()).toEqual({ id: "re_1" });
  expect(await refunds()).toHaveLength(1);

  await page.getByRole("button", { name: "Reopen" }).click();
  await page.getByLabel("Why?").fill("Wrong order");
  await page.getByRole("button", { name: "Reopen the write" }).click();
  await page.getByText(/Reopened by .*: Wrong order/).waitFor();
  await refundOrder();
  expect(await refunds()).toHaveLength(2);
}
