import { outcomeOf } from "../../decide/requests.js";
import { isWriteRequest } from "../../http/reads/recognise.js";
import type { Answer, Content, RequestFault, Send, Target, Watcher } from "../../http/watcher.js";
import type { Provider } from "../../providers/provider.js";
import { NetworkSignals } from "../network-signals.js";
import { IssuedKeys } from "./issued.js";
import { awaitedProvider, fingerprintOf, nextInOrder, report, type Sighting } from "./lookout.js";
import type { WriteSend } from "./send.js";

/** What a passage needs of a journal: of the one in whose context it began, and of the one that its key names. */
export interface Host {
  readonly operation: string;
  readonly signals: NetworkSignals;
  isWrite(target: Target): boolean;
  /** Whether the key is its own or an enclosing write's, while its body runs. */
  holds(key: string): boolean;
  contextOf(send: WriteSend): Sighting["context"];
  withdraw(send: WriteSend): void;
  /** Takes over a request that began elsewhere, and says what its content is here. */
  adopt(target: Target, content: Content, describedFor: Provider | undefined): [Send, Content];
}

export const issuedKeys = new IssuedKeys<Host>();

/** Sees the requests that have no attempt around them. It holds and alters none. */
export const outside: Watcher = {
  begin: (target) => (isWriteRequest(target, {}) ? new Passage(target) : new NetworkSignals()),
};

/**
 * A write request on its way out. It counts for the attempt in whose context it began, unless it carries another
 * attempt's key. If no key tells whose it is, the other attempts get to hear of it.
 */
export class Passage implements Send {
  readonly write = true;
  readonly provider: Provider | undefined;
  readonly hold: boolean;
  readonly inspect: boolean;
  private target: Target;
  private readonly order = nextInOrder();
  private readonly home: { host: Host; send: WriteSend } | undefined;
  private send: Send | undefined;
  /** Set once it is known that no key tells whose it is. */
  private fingerprint: string | undefined;

  constructor(target: Target, home?: { host: Host; send: WriteSend }) {
    this.target = target;
    this.home = home;
    this.send = home?.send;
    this.provider = home ? home.send.provider : awaitedProvider(target);
    this.hold = home?.send.hold ?? false;
    this.inspect = home?.send.inspect ?? false;
  }

  withBody(body: string | undefined): Send {
    const { home } = this;
    this.target = { ...this.target, body, bodyToCome: false };
    if (home ? home.host.isWrite(this.target) : isWriteRequest(this.target, {})) return this;
    home?.host.withdraw(home.send);
    return home?.host.signals ?? new NetworkSignals();
  }

  async admit(given: Content): Promise<string | undefined> {
    const content = this.route(given);
    if (!this.send?.hold) {
      this.send?.describe(content);
      return undefined;
    }
    try {
      return await this.send.admit(content);
    } catch (refusal) {
      this.report("rejected");
      throw refusal;
    }
  }

  describe(given: Content): void {
    const content = this.route(given);
    this.send?.describe(content);
  }

  takeFault(): RequestFault | undefined {
    return this.send?.takeFault();
  }

  answer(answer: Answer): void {
    const outcome = outcomeOf(answer);
    if (outcome !== "accepted") this.report(outcome === "unknown" ? "lost" : "rejected");
    // The attempt that it left in did not wait for it.
    else if (this.home?.host.contextOf(this.home.send) === "spent") this.report();
    this.send?.answer(answer);
  }

  fail(error: unknown, sent: boolean): void {
    this.report(sent ? "lost" : "rejected");
    this.send?.fail(error, sent);
  }

  unseen(answer: Answer): void {
    this.send?.unseen(answer);
  }

  private route(content: Content): Content {
    const { home } = this;
    const key = issuedKeys.within(content.key);
    if (key === undefined) {
      this.fingerprint = fingerprintOf(content);
      this.report();
      return content;
    }
    const holder = issuedKeys.holderOf(key);
    if (!holder || home?.host.holds(key)) return content;
    home?.host.withdraw(home.send);
    const [send, adopted] = holder.adopt(this.target, content, this.provider);
    this.send = send;
    return adopted;
  }

  private report(trouble?: Sighting["trouble"]): void {
    const { target, order, fingerprint, home } = this;
    if (fingerprint === undefined) return;
    const context = home?.host.contextOf(home.send) ?? "none";
    report({ target, order, fingerprint, operation: home?.host.operation, context, trouble });
  }
}
