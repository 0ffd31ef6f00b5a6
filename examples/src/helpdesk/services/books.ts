export type Service = "stripe" | "postgres" | "smtp" | "sqs" | "github" | "zendesk";

/**
 * - `rate_limited`: a 429, an SMTP 451 or a serialization failure. No effect.
 * - `refused`: nothing listens on the port. No effect.
 * - `unavailable`: a 503, or outside HTTP a hang-up. No effect, but the client cannot know that.
 * - `late_error`: the same, after the commit.
 * - `lost`: the service commits, and the connection drops.
 */
export type Fault = "rate_limited" | "refused" | "unavailable" | "late_error" | "lost";

export interface Place {
  service: Service;
  order: string;
}

export interface Trouble extends Place {
  fault: Fault;
  /** It meets every request until it is healed, and so outlasts an SDK's own retries. Default: only the first. */
  lasting?: boolean;
}

interface Entry extends Place {
  id: number;
}

export function orderIn(text: string): string {
  return /order-\d+/.exec(text)?.[0] ?? "";
}

/** What the services have done, and the faults that they have yet to show. */
export class Books {
  /** How many requests of each kind came that write nothing. */
  readonly asides: Record<string, number> = {};
  readonly troubles = new Map<string, Trouble>();
  private readonly ledger: Entry[] = [];

  plan(trouble: Trouble): void {
    this.troubles.set(`${trouble.service} ${trouble.order}`, trouble);
  }

  faultFor(service: Service, order: string): Fault | undefined {
    const trouble = this.troubles.get(`${service} ${order}`);
    if (!trouble?.lasting) this.troubles.delete(`${service} ${order}`);
    return trouble?.fault;
  }

  commit(service: Service, order: string): Entry {
    const entry = { id: this.ledger.length + 1, service, order };
    this.ledger.push(entry);
    return entry;
  }

  entriesOf(service: Service): Entry[] {
    return this.ledger.filter((entry) => entry.service === service);
  }

  count(aside: string): void {
    this.asides[aside] = (this.asides[aside] ?? 0) + 1;
  }
}
