import type { HookedAttempt } from "#core";
import type { Script } from "../stage/delivery.js";

/** One write of a scenario, over all its attempts. */
export interface Write {
  tool: string;
  /** Its identity's digest or, if it has none, its attempt's id. */
  identity: string;
  /** Among its tool's writes, from 1. */
  ordinal: number;
  attempts: Set<string>;
  /** Its write requests in order, each as method and path. */
  requests: string[];
}

/** Notes the writes of a scenario as they begin. */
export class Survey {
  readonly #byTool = new Map<string, Map<string, Write>>();
  readonly writes: Write[] = [];

  writeOf({ id, tool, identity = id }: HookedAttempt): Write {
    const ofTool = this.#byTool.get(tool) ?? new Map<string, Write>();
    this.#byTool.set(tool, ofTool);
    let write = ofTool.get(identity);
    if (!write) {
      write = { tool, identity, ordinal: ofTool.size + 1, attempts: new Set(), requests: [] };
      ofTool.set(identity, write);
      this.writes.push(write);
    }
    write.attempts.add(id);
    return write;
  }

  noteRequest(attempt: HookedAttempt, { method, url }: { method: string; url: URL }): Write {
    const write = this.writeOf(attempt);
    write.requests.push(`${method} ${url.pathname}`);
    return write;
  }

  countOf(tool: string): number {
    return this.#byTool.get(tool)?.size ?? 0;
  }

  /**
   * Whether `write`, of a later scenario, is this survey's `target`. Identity finds it when parallel calls
   * change places; its position finds it when a model rewords it, or its ids are new.
   */
  corresponds(target: Write, write: Write): boolean {
    if (write.tool !== target.tool) return false;
    const same = this.#byTool.get(write.tool)?.get(write.identity);
    return same ? same === target : write.ordinal === target.ordinal;
  }

  /** Watches a delivery, and changes nothing. */
  script(): Script {
    return {
      body: (attempt, proceed) => {
        this.writeOf(attempt);
        return proceed();
      },
      request: (attempt, request) => void this.noteRequest(attempt, request),
    };
  }
}
