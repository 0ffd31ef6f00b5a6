import { outcomeOf, passesOn, type RequestOutcome, type SendFacts } from "../decide/requests.js";
import type { Answer, Content, RequestFault, Send, Target } from "../http/watcher.js";
import type { Provider } from "../providers/provider.js";
import type { EventOf } from "../formats/events.js";
import type { Journal } from "./journal.js";

type Place = Pick<SendFacts, "method" | "origin" | "path" | "child">;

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
  id: string;
  digest = "";
  hold = false;
  inspect = false;
  target: Target | undefined;
  provider: Provider | undefined;
  key: string | undefined;
  pinned: boolean | undefined;
  honouredUntil: number | undefined;
  /** An earlier send under this key may have taken effect. */
  resent = false;
  triedAnotherKey: boolean | undefined;
  unstable: boolean | undefined;
  /** `"waiting"` to be let out; `"out"` with no outcome yet. */
  stage: "waiting" | "out" | "over" | "refused" = "waiting";
  outcome: RequestOutcome = "unknown";
  status: number | undefined;
  replayed: boolean | undefined;
  late: boolean | undefined;
  /** Rises with each change, so that only changes are traced. */
  revision = 1;
  traced = 0;
  announced = false;
  private readonly journal: Journal;
  private answered: Answer | undefined;
  private withheld: Answer | undefined;

  constructor(journal: Journal, index: number, place: Place, afterEnd: boolean) {
    this.journal = journal;
    this.index = index;
    this.method = place.method;
    this.origin = place.origin;
    this.path = place.path;
    this.child = place.child;
    this.afterEnd = afterEnd;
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
    // To a resend, these two mean "in progress" and "another payload", however the service words them.
    const aboutKey = this.resent && !given.replayed && (given.status === 409 || given.status === 422);
    const answer = aboutKey ? { ...given, undecided: true } : given;
    this.journal.signals.answer(answer);
    if (this.stage === "refused") return;
    this.answered = answer;
    this.status = answer.status;
    if (passesOn(answer.status)) (this.journal.redirected ??= []).push(this);
    this.end(outcomeOf(answer), answer.replayed);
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
      unseen: withheld && true,
      recordId: answer?.recordId,
    };
  }
}
