import { withSend } from "../../decide/requests.js";
import type { JournalEntry } from "../../formats/record.js";
import type { WriteSend } from "./send.js";

/** An operation's requests by id: what earlier attempts left, and this attempt's sends of each. */
export class Entries {
  private readonly earlier: ReadonlyMap<string, JournalEntry>;
  private readonly sends = new Map<string, WriteSend[]>();
  /** Earlier attempts' requests that may have taken effect, and that this one has not sent again. */
  readonly unrepeated: Map<string, JournalEntry>;

  constructor(claimed: readonly JournalEntry[]) {
    this.earlier = new Map(claimed.map((entry) => [entry.id, entry]));
    this.unrepeated = new Map([...this.earlier].filter(([, { state }]) => state !== "rejected"));
  }

  add(send: WriteSend): void {
    const others = this.sends.get(send.id);
    if (others) others.push(send);
    else this.sends.set(send.id, [send]);
    this.unrepeated.delete(send.id);
  }

  isFromEarlierAttempt(id: string): boolean {
    return this.earlier.has(id);
  }

  sendsOf(id: string): WriteSend[] {
    return this.sends.get(id)?.filter(({ stage }) => stage !== "refused") ?? [];
  }

  /** What is known of one request by now. */
  get(id: string): JournalEntry | undefined {
    return this.sendsOf(id).reduce(withSend, this.earlier.get(id));
  }
}
