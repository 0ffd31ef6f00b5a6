import { Recent } from "../../base/recent.js";

const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** A queue may send a request long after its caller has given up. */
const REMEMBERED = 5000;

/** The keys that `currentOperation()` gives in this process, and whose they are. */
export class IssuedKeys<Holder> {
  private readonly live = new Map<string, Holder>();
  private readonly past = new Recent<true>(REMEMBERED);

  add(key: string, holder: Holder): void {
    this.live.set(key, holder);
  }

  retire(key: string, holder: Holder): void {
    if (this.live.get(key) === holder) this.live.delete(key);
    this.past.set(key, true);
  }

  has(key: string): boolean {
    return this.live.has(key) || this.past.get(key) === true;
  }

  /** The issued key within a request's: a tool may quote it, or add to it. */
  within(text: string | undefined): string | undefined {
    return text?.match(UUIDS)?.find((key) => this.has(key));
  }

  holderOf(key: string): Holder | undefined {
    return this.live.get(key);
  }
}
