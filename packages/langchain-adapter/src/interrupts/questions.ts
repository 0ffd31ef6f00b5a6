import { isObject } from "#kit";
import { RESUME, type Scratchpad, type Send } from "./scratchpad.js";

/** An item of a task's saved answers that belongs to one guarded call. Checkpoints hold these: keep the shape. */
interface Question {
  oncewardCall: string;
  answer?: unknown;
  /** While it waits for its answer: the length of the list when it was asked. */
  openAt?: number;
  /** A graph inside the call asked it, and keeps the answer in a checkpoint of its own. */
  nested?: true;
}

/** The answer that this pass of the task was resumed with. */
interface Offer {
  question: Question;
  value: unknown;
}

/**
 * Files a task's answers under the calls that asked for them.
 *
 * LangGraph hands answers out by position, and counts on every `interrupt()` being reached again on each resume. A
 * replayed call reaches none, so the next `interrupt()` in the task would read its answer: a no would become a yes.
 * The owners are saved in the checkpoint rather than in the store, so that they hold whatever becomes of the call.
 */
export class Questions {
  readonly #pad: Scratchpad;
  /** Where new questions go: past what the node read before its first guarded call, as it will again. */
  readonly #start: number;
  #position: number;
  #offer: Offer | undefined;
  #pause: object | undefined;
  #send: Send | undefined;
  #wasAsked: boolean;

  constructor(pad: Scratchpad, onRetry: () => void) {
    this.#pad = pad;
    this.#position = pad.interruptCounter;
    this.#start = this.#position + 1;
    this.#wasAsked = pad.resume.some(isQuestion);
    this.#offer = this.#takeOffer();
    // Only `interrupt()` outside the guarded calls moves this counter, and a node's retry, which resets it.
    Object.defineProperty(pad, "interruptCounter", {
      get: () => this.#position,
      set: (position: number) => {
        if (position < 0) {
          this.#pause = undefined;
          onRetry();
        }
        // The next answer is promised to a guarded call, so no other question may reach the user first.
        if (this.#pause) throw this.#pause;
        this.#position = position;
        while (isQuestion(pad.resume[this.#position])) this.#position++;
        if (this.contested) this.#closeOffer();
      },
    });
  }

  /** What `interrupt()` and subgraphs inside one call see. With `unclaimed`, that includes an answer nobody asked for. */
  view(call: string, send: Send, unclaimed: boolean): { pad: Scratchpad; send: Send } {
    const real = this.#pad;
    const questions = real.resume.filter(isQuestion);
    const offer = this.#offer?.question.oncewardCall === call ? this.#offer : undefined;
    const answers = questions
      .filter(
        (question) => question.oncewardCall === call && "answer" in question && question !== offer?.question,
      )
      .map(({ answer }) => answer);
    const direct = offer && !offer.question.nested ? [offer.value] : [];
    // Padded to the length that the saved list will have if this call asks, so that the interrupt's id is right.
    const padding = real.resume.length + 1 - answers.length - direct.length;
    const takesUnclaimed = unclaimed && questions.length === 0;
    const pad: Scratchpad = {
      ...real,
      interruptCounter: padding - 1,
      resume: [...Array.from({ length: padding }), ...answers, ...direct],
      nullResume: offer?.question.nested ? offer.value : takesUnclaimed ? real.nullResume : undefined,
      consumeNullResume: () => {
        const value = pad.nullResume;
        pad.nullResume = undefined;
        if (takesUnclaimed) real.consumeNullResume();
        return value;
      },
    };
    // `interrupt()` reports an answer only once it has passed its `responseSchema`.
    let filed = padding + answers.length;
    const file: Send = (writes) => {
      for (const [channel, value] of writes) {
        if (channel !== RESUME) send([[channel, value]]);
        else for (; filed < (value as unknown[]).length; filed++) this.#answer(call, pad.resume[filed]);
      }
      this.save(send);
    };
    return { pad, send: file };
  }

  /** Whether an `interrupt()` outside the guarded calls is waiting for an answer. */
  get contested(): boolean {
    return this.#position >= this.#pad.resume.length;
  }

  /** Promises the next answer to `call`. Returns the pause to throw: an earlier one, if there was one. */
  ask(call: string, nested: boolean, pause: object, send: Send): object {
    if (this.#pause) return this.#pause;
    this.#closeOffer();
    this.#insert({ oncewardCall: call, openAt: this.#pad.resume.length + 1, ...(nested && { nested }) });
    this.save(send);
    return (this.#pause = pause);
  }

  /** A task in which no guarded call has asked anything is saved exactly as it would have been. */
  save(send: Send): void {
    this.#send = send;
    if (this.#wasAsked) send([[RESUME, this.#pad.resume]]);
  }

  /** Another question is about to be put, whose answer must not go to the last one's caller. */
  #closeOffer(): void {
    const offer = this.#offer;
    if (offer && !offer.question.nested) offer.question.answer = offer.value;
    for (const question of this.#pad.resume.filter(isQuestion)) delete question.openAt;
    if (this.#send) this.save(this.#send);
  }

  #takeOffer(): Offer | undefined {
    const pad = this.#pad;
    const question = pad.resume.filter(isQuestion).find(({ openAt }) => openAt !== undefined);
    if (!question) return undefined;
    const isById = pad.resume.length > (question.openAt ?? 0);
    const value = isById ? pad.resume.pop() : pad.nullResume;
    // An unanswered question will be asked again, and must get the same id.
    if (value === undefined || question.nested) pad.resume.splice(pad.resume.indexOf(question), 1);
    else if (!isById) pad.consumeNullResume();
    pad.nullResume = undefined;
    return value === undefined ? undefined : { question, value };
  }

  #answer(call: string, answer: unknown): void {
    const offered = this.#offer?.question;
    if (offered?.oncewardCall !== call || offered.nested) return this.#insert({ oncewardCall: call, answer });
    offered.answer = answer;
    delete offered.openAt;
    this.#offer = undefined;
  }

  #insert(question: Question): void {
    this.#wasAsked = true;
    let index = this.#start;
    while (isQuestion(this.#pad.resume[index])) index++;
    this.#pad.resume.splice(index, 0, question);
    if (this.#position >= index) this.#position++;
  }
}

function isQuestion(item: unknown): item is Question {
  return isObject(item) && typeof item.oncewardCall === "string";
}
