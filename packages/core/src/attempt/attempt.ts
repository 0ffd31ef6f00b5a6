import { onAbort } from "../base/timing.js";
import type { Commits } from "../call/commit-terms.js";
import { type ChildWrite, type Context, context, type ParentWrite, type StepEnd } from "../call/context.js";
import { followGenerator } from "../call/generator.js";
import type { CallResult } from "../call/invocation.js";
import type { HookedAttempt, TestHook } from "../call/test-hook.js";
import type { ToolCall } from "../call/tool-call.js";
import type { WriteTool } from "../call/tool.js";
import type { WriteCall } from "../call/write-call.js";
import { isSafeToRepeat } from "../decide/decide.js";
import type { EventOf } from "../formats/events.js";
import type { OperationRecord } from "../formats/record.js";
import { stayOnTop } from "../http/install.js";
import { isWriteRequest } from "../http/reads/recognise.js";
import type { RequestFault, Target, Watcher } from "../http/watcher.js";
import { currentScope, TrafficScope } from "../sockets/traffic.js";
import {
  conclude,
  type Conclusion,
  describeEnding,
  type Ending,
  type EndingFacts,
  onlyRead,
} from "./ending.js";
import { Journal, type JournalOwner, type WriteSend } from "./journal.js";
import type { NetworkSignals } from "./network-signals.js";
import { Operation, type OperationOwner } from "./operation.js";
import { AttemptRecorder, type GrantedLease } from "./recorder.js";
import { Steps } from "./steps.js";

/** How long after an attempt its stray requests are still traced. A poller that it started must not fill the trace. */
const AFTERMATH_MS = 60_000;

/** One run of a write's body, from its claim to its last late request. */
export class Attempt implements JournalOwner, OperationOwner, ParentWrite {
  readonly id: string;
  readonly recordId: string;
  readonly record: OperationRecord;
  readonly tool: WriteTool;
  readonly firstKey: string;
  readonly parent: ParentWrite | undefined;
  readonly journal: Journal;
  readonly recorder: AttemptRecorder;
  readonly startedAt: number;
  readonly commits: Commits = { done: false, bypassed: false };
  refusal: { error: unknown } | undefined;
  private readonly write: WriteCall;
  private readonly call: ToolCall;
  private readonly hook: TestHook | undefined;
  /** Set as the body begins. */
  private traffic!: TrafficScope;
  private facts: EndingFacts | undefined;
  private conclusion: Conclusion | undefined;
  private endedAt = Infinity;
  private interrupt: ((ending: Ending) => void) | undefined;
  private hooked: HookedAttempt | undefined;
  private labels: Set<string> | undefined;
  private steps: Steps | undefined;

  /** Without `held` it runs beside the record, as a duplicate does in observe mode. */
  constructor(
    write: WriteCall,
    began: EventOf<"call">,
    recordId: string,
    record: OperationRecord,
    granted?: GrantedLease,
  ) {
    this.id = began.attempt;
    this.startedAt = began.at;
    this.write = write;
    this.recordId = recordId;
    this.record = record;
    this.call = write.call;
    this.hook = write.call.hook;
    this.tool = write.tool;
    this.firstKey = write.firstKey;
    this.parent = write.parent;
    this.journal = new Journal(this, record, write);
    this.recorder = new AttemptRecorder(write, began, record, this.journal, granted);
  }

  get renewals(): number {
    return this.record.renewals;
  }

  get threadLink(): string | undefined {
    return this.write.threadLink(this.record.occurrence ?? 1);
  }

  get reads(): Watcher {
    return this.journal.reads;
  }

  get signals(): NetworkSignals {
    return this.journal.signals;
  }

  /** The record as this attempt leaves it, once it has ended. */
  get closedAs(): OperationRecord | undefined {
    return this.recorder.closedAs;
  }

  /** Set if it ended in an error, thrown or returned. `cut`: so did a connection of its own. */
  get failure(): { error: unknown; cut: boolean } | undefined {
    const { facts } = this;
    if (!facts || facts.how === "returned") return undefined;
    return { error: facts.error, cut: facts.traffic.cut === "own" };
  }

  get hasEnded(): boolean {
    return this.conclusion !== undefined;
  }

  get hasSucceeded(): boolean {
    return this.conclusion?.status === "success";
  }

  get isSpent(): boolean {
    return this.facts !== undefined && this.facts.how !== "abandoned" && this.facts.how !== "refused";
  }

  get isForgotten(): boolean {
    const fenced = this.record.journalled && !this.hasSucceeded;
    return this.isSpent && !fenced && Date.now() - this.endedAt > AFTERMATH_MS;
  }

  get inDoubt(): boolean {
    return this.facts ? this.facts.how === "abandoned" : this.recorder.inDoubt;
  }

  /** Gives the body's own result or error, unless a request of its was refused. */
  async run(): Promise<CallResult> {
    const { call } = this;
    const { signal } = call.invocation;
    const operation = new Operation(this.write, this.record, this);
    this.traffic = new TrafficScope(currentScope(), (target) => isWriteRequest(target, this.tool));
    const inner = call.inner({ parent: this, operation, watcher: this.journal, traffic: this.traffic });
    const abandon = (): void => void this.end({ type: "abandoned", error: signal?.reason });

    stayOnTop();
    this.journal.open();
    this.recorder.keepAlive();
    const unlisten = signal && onAbort(signal, abandon);
    const ending = signal?.aborted
      ? { type: "unstarted" as const, error: signal.reason }
      : await this.execute(inner);
    const finish = (last: Ending): Promise<void> => {
      unlisten?.();
      const ended = this.end(last);
      this.traffic.close();
      return ended;
    };
    this.interrupt = undefined;
    if (ending.type !== "returned" || !followGenerator(ending.result, inner, finish)) await finish(ending);
    if (call.invocation.onUnknown && this.hasEnded && !this.isRepeatable() && this.tool.enforce) {
      call.invocation.onUnknown();
    }
    if (ending.type === "returned") return { ran: true, result: ending.result };
    throw ending.error;
  }

  /** False if its outcome is unknown, and nothing would make another attempt safe. */
  isRepeatable(): boolean {
    const { tool, call } = this;
    const record = this.recorder.closedAs;
    if (record?.status !== "unknown") return true;
    if (!tool.enforce) return tool.effects === "idempotent";
    return tool.reconcile !== undefined || isSafeToRepeat(record, tool, call.store.now());
  }

  issue(key: string): void {
    (this.labels ??= new Set()).add(key);
    this.journal.issue(key);
  }

  issued(key: string): boolean {
    return this.labels?.has(key) === true || this.parent?.issued(key) === true;
  }

  placeOfChild(child: string, counted = false): unknown {
    return (this.steps ??= new Steps(this.record, this.recordId)).placeOf(child, counted);
  }

  async beginChild(child: ChildWrite): Promise<StepEnd> {
    const send = await this.journal.beginChild(child);
    return this.steps?.ending(child, send) ?? send;
  }

  save(): Promise<boolean> {
    return this.recorder.save();
  }

  refuse(error: unknown): void {
    if (this.refusal) return;
    this.refusal = { error };
    if (this.interrupt) this.interrupt({ type: "refused", error });
    else if (!this.hasEnded) void this.end({ type: "refused", error });
  }

  sendChanged(send: WriteSend, urgent: boolean): void {
    const { facts, conclusion } = this;
    if (!facts || !conclusion) {
      if (urgent) void this.recorder.persist();
    } else if (conclusion.status === "success" || (send.afterEnd && send.stage === "refused")) {
      this.recorder.traceRequests();
    } else {
      const next = conclude(this.write, facts, this.journal, this.commits);
      // A body that threw while a request was out may be running still, whatever became of the request.
      const stays = conclusion.status === "unknown" && next.status !== "success" && facts.how !== "returned";
      void this.settle(facts, stays ? conclusion : { ...next, lost: conclusion.lost });
    }
  }

  faultFor(target: Target): RequestFault | undefined {
    return this.hook?.request?.(this.forHook(), target);
  }

  private execute(inner: Context): Promise<Ending> {
    const { invocation, hook } = this.call;
    const body = (): unknown =>
      hook?.body ? hook.body(this.forHook(), async () => invocation.body()) : invocation.body();
    return new Promise((resolve) => {
      const threw = (error: unknown): void => resolve({ type: "threw", error });
      // A lazy thenable, such as a query builder, starts its work in `then`, so that too is called inside.
      const start = (): unknown =>
        Promise.resolve(body()).then((result) => resolve({ type: "returned", result }), threw);
      this.interrupt = resolve;
      try {
        context.run(inner, start);
      } catch (error) {
        threw(error);
      }
    });
  }

  private end(ending: Ending): Promise<void> {
    const facts = describeEnding(this.write, ending, this.journal, this.traffic.seen());
    return facts instanceof Promise ? facts.then((known) => this.endAs(known)) : this.endAs(facts);
  }

  /** Only an abandoned attempt ends twice: the second time, its body has. */
  private endAs(facts: EndingFacts): Promise<void> {
    const late = this.facts?.how === "abandoned";
    if (this.facts && (!late || this.refusal || facts.how === "abandoned")) return Promise.resolve();
    const conclusion = conclude(this.write, facts, this.journal, this.commits);
    this.endedAt = Date.now();
    return this.settle(facts, late ? { ...conclusion, lost: true } : conclusion);
  }

  private settle(facts: EndingFacts, conclusion: Conclusion): Promise<void> {
    this.facts = facts;
    this.conclusion = conclusion;
    if (conclusion.status === "success") {
      this.call.store.noteSuccess(this.firstKey);
      if (onlyRead(this.write, facts, this.journal)) this.record.onlyRead = true;
    }
    this.journal.close(facts.how === "abandoned");
    return this.recorder.close(facts, conclusion);
  }

  private forHook(): HookedAttempt {
    const { id, write, record, recorder } = this;
    const traceTrueOutcome = (status: "success" | "failed"): Promise<void> =>
      recorder.traceTrueOutcome(status);
    return (this.hooked ??= {
      id,
      tool: record.tool,
      identity: write.identityDigest,
      key: record.key,
      traceTrueOutcome,
    });
  }
}
