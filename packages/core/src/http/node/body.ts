import type { ClientRequest } from "node:http";
import { isUint8Array } from "node:util/types";
import { Collector, describe, type Described, type Tap, whenStalled } from "../collector.js";
import type { Outgoing } from "../content.js";
import { getHeader, retractHead, setHeader } from "./head.js";

type Method = (...args: unknown[]) => unknown;

/** The arguments of `write` or `end`. */
interface Piece {
  chunk: string | Uint8Array | undefined;
  encoding: BufferEncoding | undefined;
  callback: (() => void) | undefined;
}

/** `undefined` for arguments that Node refuses, which it then does in its own words. */
function pieceOf(name: "write" | "end", args: unknown[]): Piece | undefined {
  const [chunk, encoding] = args;
  const absent = name === "end" && (!chunk || typeof chunk === "function");
  if (!absent && typeof chunk !== "string" && !isUint8Array(chunk)) return undefined;
  return {
    chunk: absent ? undefined : (chunk as string | Uint8Array),
    encoding: typeof encoding === "string" && Buffer.isEncoding(encoding) ? encoding : undefined,
    callback: args.find((arg) => typeof arg === "function") as Piece["callback"],
  };
}

/** Puts `replace(original)` in the place of one method of one object. Returns the original, bound. */
export function override(object: object, name: string, replace: (original: Method) => Method): Method {
  const original = (Reflect.get(object, name) as Method).bind(object);
  (object as Record<string, Method>)[name] = replace(original);
  return original;
}

/** Shows `tap` a body as it passes. */
export function tapBody(request: ClientRequest, tap: Tap): void {
  for (const name of ["write", "end"] as const) {
    override(request, name, (original) => (...args) => {
      const result = original(...args);
      const piece = pieceOf(name, args);
      if (piece?.chunk) tap.add(piece.chunk, piece.encoding);
      if (name === "end") tap.finish(true);
      return result;
    });
  }
}

/**
 * Keeps a request's head and the start of its body from the socket until `release`. The connection is made
 * meanwhile, and early writes are acknowledged, because clients wait for either before they write on.
 */
export class HeldBody {
  /** We told the client to continue, so the service's own `100 Continue` is not for it. */
  continued = false;

  #state: "gathering" | "waiting" | "open" = "gathering";
  #collector = new Collector();
  #flushed = false;
  #streamed = false;
  #end: Piece | undefined;
  /** Calls that came after the digest was settled. Backpressure keeps them few. */
  readonly #later: (() => unknown)[] = [];
  #owesDrain = false;
  #cancelStall = (): void => {};
  readonly #original: Record<"write" | "end" | "flushHeaders", Method>;

  constructor(
    private readonly request: ClientRequest,
    private readonly outgoing: Outgoing,
    private readonly ready: (body: Described) => void,
  ) {
    const hold = (name: string, held: (args: unknown[], pass: () => unknown) => unknown): Method =>
      override(request, name, (original) => (...args) => {
        const pass = (): unknown => original(...args);
        return this.#state === "open" || request.destroyed ? pass() : held(args, pass);
      });
    this.#original = {
      write: hold("write", (args, pass) => this.#onWrite(pieceOf("write", args), pass)),
      end: hold("end", (args, pass) => this.#onEnd(pieceOf("end", args), pass)),
      flushHeaders: hold("flushHeaders", () => this.#onFlush()),
    };
    if (retractHead(request)) this.#onFlush();
  }

  /** All of the body, if the client has ended it. */
  get whole(): Buffer | undefined {
    return this.#end && Buffer.concat(this.#collector.chunks);
  }

  /** Puts another body in the place of a whole one. */
  replace(body: string): void {
    this.#collector = new Collector();
    this.#collector.add(body);
    if (getHeader(this.request, "content-length") === undefined) return;
    setHeader(this.request, "Content-Length", String(Buffer.byteLength(body)));
  }

  /** Makes the calls that the client made, so that Node frames the body as it would have. */
  release(): void {
    const { write, end, flushHeaders } = this.#original;
    this.#state = "open";
    Reflect.deleteProperty(this.request, "writableEnded");
    if (this.#flushed) flushHeaders();
    const chunks = this.#collector.chunks.splice(0);
    const last = this.#streamed ? undefined : chunks.pop();
    if (this.#streamed && chunks.length === 0) write("");
    for (const chunk of chunks) write(chunk);
    if (this.#end) end(last, this.#end.callback);
    for (const call of this.#later.splice(0)) call();
    if (this.#owesDrain && !this.request.writableNeedDrain) this.request.emit("drain");
  }

  /** Nothing more is described. True if the body has not been. */
  abandon(): boolean {
    this.#cancelStall();
    const gathering = this.#state === "gathering";
    if (gathering) this.#state = "waiting";
    return gathering;
  }

  #onFlush(): void {
    if (this.#flushed) return;
    this.#flushed = true;
    this.#progress();
  }

  #onWrite(piece: Piece | undefined, pass: () => unknown): unknown {
    if (!piece) return pass();
    if (this.#state === "gathering") {
      this.#streamed = true;
      this.#collector.add(piece.chunk ?? "", piece.encoding);
      if (piece.callback) process.nextTick(piece.callback);
      if (this.#collector.full) this.#settle(true);
      else if (this.#collector.overdue) this.#settle(false);
      else this.#progress();
    } else {
      this.#later.push(pass);
    }
    this.#owesDrain = this.#state === "waiting" && !this.request.writableEnded;
    return this.#state === "gathering";
  }

  #onEnd(piece: Piece | undefined, pass: () => unknown): unknown {
    if (!piece) return pass();
    Object.defineProperty(this.request, "writableEnded", { value: true, configurable: true });
    this.#owesDrain = false;
    if (this.#state === "gathering") {
      this.#end = piece;
      this.#collector.add(piece.chunk ?? "", piece.encoding);
      this.#settle(true);
    } else {
      this.#later.push(pass);
    }
    return this.request;
  }

  /** By now the head would have left, so the client may be waiting for the service to react to it. */
  #progress(): void {
    if (this.#state !== "gathering") return;
    this.#cancelStall();
    this.#cancelStall = whenStalled(() => this.#settle(false));
    if (this.continued || !/100-continue/i.test(this.outgoing.header("expect") ?? "")) return;
    this.continued = true;
    process.nextTick(() => this.request.destroyed || this.request.emit("continue"));
  }

  #settle(enough: boolean): void {
    this.abandon();
    const { outgoing } = this;
    const type = outgoing.header("content-type");
    this.ready(describe(outgoing, this.#collector.body(type, !enough)));
  }
}
