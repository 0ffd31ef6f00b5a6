import { createGuard } from "onceward";
import { provider } from "onceward/providers";
import { onTestFinished } from "vitest";
import { REPLAY_HEADER, startService } from "../support/service.js";

/** A guard on a memory store of its own, closed when the test ends. */
export function newGuard(options = {}) {
  const guard = createGuard({ store: "memory:", ...options });
  onTestFinished(() => guard.close());
  return guard;
}

/** A guard and the ticket service, with an unguarded `create` and the options that suit it. */
export async function desk({ keys = true, ...options }: Record<string, unknown> = {}) {
  const service = await startService({ keys: keys === true });
  const post = (ticket, init = {}) =>
    fetch(`${service.url}/tickets`, { method: "POST", body: JSON.stringify(ticket), ...init });
  async function create(ticket, init = {}) {
    const response = await post(ticket, init);
    if (!response.ok) throw new Error(`The service answered ${response.status}`);
    return response.json();
  }
  async function reconcile({ title }) {
    const [result] = (await service.tickets()).filter((ticket) => ticket.title === title);
    return result ? { status: "success" as const, result } : { status: "failed" as const };
  }
  const providers = [provider({ baseUrl: service.url, replayHeader: REPLAY_HEADER })];
  const keyed = { effects: "http" as const, providers };
  const count = async () => (await service.tickets()).length;
  return { guard: newGuard(options), service, post, create, reconcile, keyed, count };
}

/** The error that a promise rejects with. */
export function failure(promise: Promise<unknown>) {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a rejection, and got ${JSON.stringify(value)}`)),
    (error) => error,
  );
}

export const categories = (report) => report.findings.map((finding) => finding.category);
export const statuses = (report) =>
  report.operations.flatMap(({ attempts }) => attempts.map(({ status }) => status));
export const timeout = () => Object.assign(new Error("connect to the database"), { code: "ETIMEDOUT" });

export function gate() {
  let open = (_value?: unknown) => {};
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}
