import { nextOrder } from "../call/conversation/conversation.js";
import type { WriteCall } from "../call/write-call.js";
import { isStillAwaited } from "../decide/repeats.js";
import { putOf, type RecordRow } from "../records/rows.js";
import { orderOf, type RecordLookup } from "./record-lookup.js";

/**
 * A thread in which each call may be a run of its own: see `Invocation.replayUnseenMs`. No delivery lasts long enough
 * to remember a question or another write, so the thread's links do. What they say counts once the lookup has read them.
 */
export class LastingThread {
  private readonly write: WriteCall;
  private readonly lookup: RecordLookup;
  private readonly replayUnseenMs: number;
  private readonly latestId: string;
  private readonly askedId: string;

  constructor(write: WriteCall, lookup: RecordLookup, replayUnseenMs: number) {
    const { run, tool, identityDigest } = write;
    this.write = write;
    this.lookup = lookup;
    this.replayUnseenMs = replayUnseenMs;
    this.latestId = write.rowId("latest", run.thread);
    this.askedId = write.rowId("asked", run.thread, tool.name, identityDigest);
  }

  stillAwaits(success: RecordRow): boolean {
    const { lookup, replayUnseenMs } = this;
    const latest = lookup.link(this.latestId);
    return isStillAwaited(
      { order: orderOf(success), ageMs: lookup.now - success.updatedAt },
      { latestOrder: latest?.to === success.id ? 0 : (latest?.order ?? 0), replayUnseenMs },
    );
  }

  hasAskedAbout(row: RecordRow): boolean {
    const asked = this.lookup.link(this.askedId);
    return asked?.to === row.id && asked.order === orderOf(row);
  }

  async noteQuestion(row: RecordRow): Promise<void> {
    await this.point(this.askedId, row.id, orderOf(row));
  }

  /** Never rejects: the write is done, and its caller must hear so. */
  async noteSuccess(recordId: string): Promise<void> {
    const { store } = this.write.call;
    await store.briefly(this.point(this.latestId, recordId, nextOrder(store)).catch(() => {}));
  }

  private async point(from: string, to: string, order: number): Promise<void> {
    const { lookup, write } = this;
    const link = { type: "link", to, renewals: 0, order } as const;
    while (!(await lookup.step([putOf(lookup.ref(from), link, write.tool.retentionMs)])));
  }
}
