import {
  isSettledBy,
  outcomeOf,
  passesOn,
  type RequestOutcome,
  type SendFacts,
} from "../../decide/requests.js";
import type { EventOf } from "../../formats/events.js";
import type { Answer, Content, RequestFault, Send, Target } from "../../http/watcher.js";
import type { Provider } from "../../providers/provider.js";
import type { NetworkSignals } from "../network-signals.js";

/** What a send needs of its journal. */
export interface SendOwner {
  readonly attemptId: string;
  readonly ended: boolean;
  readonly signals: NetworkSignals;
  /** Sends that were told to go elsewhere, and have not yet. */
  redirected: WriteSend[] | undefined;
  admit(send: WriteSend, content: Content): Promise<string | undefined>;
  describe(send: WriteSend, content: Content): void;
  faultFor(target: Target): RequestFault | undefined;
  changed(send: WriteSend, urgent: boolean): void;
}

export type Destination = Pick<SendFacts, "method" | "origin" | "path" | "child">;

/** One send of a write request, or one call of a nested write, from its start to its outcome. */
export class WriteSend implements Send, SendFacts {
  readonly write = true;
  readonly index: number;
  readonly method: string;
  readonly origin: string;
  readonly path: string;
  readonly child: boolean | undefined;
  /** It began after its attempt had ended. */
  readonly afterEnd: boolean;
  /** It began after its attempt's body had, so it may be anyone's: it is no resend, and gets no key. */
  stray = false;
  id: string;
  digest = "";
  variant: string | undefined;
  hold = false;
  inspect = false;
  target: Target | undefined;
  provider: Provider | undefined;
  adds: boolean | undefined;
  /** The key that the tool set, and the one that leaves. */
  ownKey: string | undefined;
  key: string | undefined;
  pinned: boolean | undefined;
  honouredUntil: number | undefined;
  /** Its key was made up for this call, and cannot be put on a later attempt's request. */
  fleeting = false;
  /** An earlier send of this request may have taken effect. */
  repeat = false;
  triedAnotherKey: boolean | undefined;
  merged: boolean | undefined;
  lostOwnKey: boolean | undefined;
  unstable: boolean | undefined;
  /** `"waiting"` to be let out; `"out"` with no outcome yet. */
  stage: "waiting" | "out" | "over" | "refused" = "waiting";
  /** It turned out to be a read, or another attempt's, once it had been traced. */
  withdrawn: boolean | undefined;
  outcome: RequestOutcome = "unknown";
  status: number | undefined;
  replayed: boolean | undefined;
  late: boolean | undefined;
  /** Rises with each change, so that only changes are traced. */
  revision = 1;
  traced = 0;
  announced = false;
  private readonly journal: SendOwner;
  private answered: Answer | undefined;
  private withheld: Answer | undefined;

  constructor(journal: SendOwner, index: number, place: Destination) {
    this.journal = journal;
    this.index = index;
    this.method = place.method;
    this.origin = place.origin;
    this.path = place.path;
    this.child = place.child;
    this.afterEnd = journal.ended;
    // Until its body is known, it is like no other.
    this.id = `${journal.attemptId}#${index}`;
  }

  admit(content: Content): Promise<string | undefined> {
    return this.journal.admit(this, content);
  }

  describe(content: Content): void {
    this.journal.describe(this, content);
  }

  takeFault(): RequestFault | undefined {
    return this.target && this.journal.faultFor(this.target);
  }

  answer(given: Answer): void {
    // To a resend under its key, these two mean "in progress" and "another payload", however they are worded.
    const resent = this.repeat && this.honouredUntil !== undefined;
    const aboutKey = resent && !given.replayed && (given.status === 409 || given.status === 422);
    const answer = aboutKey ? { ...given, undecided: true } : given;
    this.journal.signals.answer(answer);
    if (this.stage === "refused") return;
    this.answered = answer;
    this.status = answer.status;
    if (passesOn(answer.status)) (this.journal.redirected ??= []).push(this);
    this.end(isSettledBy(this, answer) ? "accepted" : outcomeOf(answer), answer.replayed);
  }

  fail(error: unknown, sent: boolean): void {
    if (this.stage === "refused") return;
    // An answer stands unless it was an acceptance whose body broke off during the attempt.
    if (this.stage === "over" && (this.outcome !== "accepted" || this.journal.ended)) return;
    this.journal.signals.fail(error, sent);
    this.end(sent || this.stage === "over" ? "unknown" : "rejected");
  }

  unseen(answer: Answer): void {
    this.withheld = answer;
    this.revision++;
    this.journal.changed(this, true);
  }

  end(outcome: RequestOutcome, replayed?: boolean): void {
    this.stage = "over";
    this.outcome = outcome;
    this.replayed = replayed || undefined;
    this.late = this.journal.ended || undefined;
    this.revision++;
    this.journal.changed(this, false);
  }

  /** The trace holds what the service answered, even where a fault kept that from the tool. */
  toTrace(): EventOf<"request">["request"] {
    const { id, method, origin, path, key, digest, child, triedAnotherKey, unstable, late, withheld } = this;
    const answer = withheld ?? this.answered;
    // Its client would have followed a redirect that it never saw.
    const outcome = !withheld ? this.outcome : passesOn(withheld.status) ? "rejected" : outcomeOf(withheld);
    return {
      id,
      method,
      origin,
      path,
      key,
      status: answer?.status,
      outcome: this.stage === "refused" ? "refused" : outcome,
      digest,
      requestId: answer?.requestId,
      matched: this.provider && true,
      honoured: this.honouredUntil === undefined ? undefined : true,
      replayed: this.replayed,
      triedAnotherKey,
      unstable,
      child,
      late,
      stray: this.stray || undefined,
      withdrawn: this.withdrawn,
      adds: this.adds,
      merged: this.merged,
      lostOwnKey: this.lostOwnKey,
      unseen: withheld && true,
      recordId: answer?.recordId,
    };
  }
}
