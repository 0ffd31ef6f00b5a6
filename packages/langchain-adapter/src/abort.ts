import { addAbortListener } from "node:events";
import { AsyncLocalStorageProviderSingleton as ambient } from "@langchain/core/singletons";
import type { ToolRunnableConfig } from "@langchain/core/tools";
import { messageOf } from "#core";
import { at } from "#kit";
import type { AnyTool } from "./types.js";

type Config = ToolRunnableConfig | undefined;

/**
 * On an abort, `tool()` rejects at once and drops whatever its function gives later, so the write would stay unknown.
 * It watches only the signal in the config that it is handed, while its function's config also inherits the ambient
 * one. So the signal takes that way, and the caller's rejection comes from here.
 */
export class Outlaster {
  private readonly dropsLateResults: boolean;
  private reject: ((error: Error) => void) | undefined;
  private listener: Disposable | undefined;

  constructor(tool: AnyTool) {
    // Any other tool reads the signal from the config that it is handed, and is waited for as it is.
    this.dropsLateResults = String(at(tool, "func")).includes("getAbortSignalError");
  }

  call(config: Config, call: (config: Config) => unknown): unknown {
    const { signal, ...rest } = config ?? {};
    if (!this.dropsLateResults || !signal || signal.aborted) return call(config);
    const outer = ambient.getRunnableConfig() as Config;
    return ambient.runWithConfig({ ...outer, signal }, () => {
      // Only LangGraph and `@langchain/core/context` set an ambient config up.
      if (at(ambient.getRunnableConfig(), "signal") !== signal) return call(config);
      this.unlisten();
      this.listener = addAbortListener(signal, () => this.reject?.(abortError(signal)));
      return call(rest);
    });
  }

  /** `answer`, or the error that the bare tool gives as soon as it is aborted. */
  untilAborted<Answer>(answer: Promise<Answer>): Promise<Answer> {
    if (!this.dropsLateResults) return answer;
    return new Promise<Answer>((resolve, reject) => {
      this.reject = reject;
      answer.then(resolve, reject);
    }).finally(() => this.unlisten());
  }

  private unlisten(): void {
    this.listener?.[Symbol.dispose]();
  }
}

export function isAbort(error: unknown, signal: AbortSignal | undefined): boolean {
  return signal?.aborted === true && messageOf(error) === abortError(signal).message;
}

function abortError({ reason }: AbortSignal): Error {
  return reason instanceof Error ? reason : new Error(typeof reason === "string" ? reason : "Aborted");
}
