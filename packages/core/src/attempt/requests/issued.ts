import { Recent } from "./recent.js";

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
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

  has(key: string | undefined): boolean {
    return key !== undefined && (this.live.has(key) || this.past.get(key) === true);
  }

  holderOf(key: string | undefined): Holder | undefined {
    return key === undefined ? undefined : this.live.get(key);
  }
}

/** The part of a request's key that may be from `currentOperation()`: a tool may quote it, or add to it. */
export function uuidIn(key: string | undefined): string | undefined {
  return key && UUID.exec(key)?.[0];
}
