import { messageOf } from "../../base/errors.js";
import { newId } from "../../base/ids.js";
import { checkFormat, FORMAT, requireFormat, unwrap } from "../format.js";
import { readBack } from "../read-back.js";
import type { Purpose } from "../store.js";
import type { RedisConnection } from "./connection.js";
import { Replication } from "./replication.js";
import { MARK, type Script, STEPS, STORE_KEYS, SURVEY } from "./scripts.js";
import type { Server } from "./server.js";
import { refuseVolatile, showsLoss, type Survey, survey } from "./survey.js";

/** How long a survey holds, on a server that does not evict. */
const SURVEY_MS = 1000;

/** Runs the store's scripts on a server that may restart, be flushed or be replaced at any time. */
export class ScriptRunner {
  private readonly replication: Replication;
  private surveying: Promise<void> | undefined;
  private surveyAt = 0;

  constructor(
    private readonly connection: RedisConnection,
    private readonly server: Server,
    private readonly purpose: Purpose,
  ) {
    this.replication = new Replication(server);
  }

  /** Checks the server, and creates or upgrades the store if it may. Those who ask meanwhile share the answer. */
  survey(): Promise<void> {
    return (this.surveying ??= this.surveyNow().finally(() => (this.surveying = undefined)));
  }

  /** Runs a script in a namespace. If it `puts`, its answer counts once the replicas have its changes. */
  async ask(script: Script, namespace: string, args: string[], puts = false): Promise<unknown> {
    const { server } = this;
    const keys = [...STORE_KEYS, `{onceward}:${namespace}:`];
    const send = (): Promise<unknown> => {
      const storeId = this.purpose === "existing" ? undefined : server.storeId;
      const seen = [storeId ?? "", String(server.counts.get(namespace) ?? 0)];
      return this.run(script, keys, script === STEPS ? seen.concat(args) : args, puts);
    };
    if (this.surveying || (puts && performance.now() >= this.surveyAt)) await this.survey();
    let answer = await send();
    if (Array.isArray(answer) && answer[0] === 0 && this.purpose !== "existing") {
      await this.survey();
      answer = await send();
    }
    const [, , count, fellBack]: unknown[] = Array.isArray(answer) ? answer : [];
    if (typeof count === "number")
      server.counts.set(namespace, fellBack ? count : Math.max(count, server.counts.get(namespace) ?? 0));
    return unwrap(server.label, answer);
  }

  close(): void {
    this.connection.close();
  }

  private async surveyNow(): Promise<void> {
    const { server } = this;
    // Another guard of this store may make it while the answer is on its way.
    const knownId = server.storeId;
    const found = readBack(survey, await this.run(SURVEY, STORE_KEYS, []));
    checkFormat(server.label, found.format);
    if (this.purpose === "existing") requireFormat(server.label, found.format, "read");
    else {
      // A worker that has the store open notes a loss before it refuses, for when the server has been put right.
      if (server.storeId === undefined) refuseVolatile(found, server);
      await this.mark(found, knownId);
      refuseVolatile(found, server);
    }
    this.replication.connected = found.replicas;
    this.surveyAt = found.evicts ? 0 : performance.now() + SURVEY_MS;
  }

  private async mark(found: Survey, knownId: string | undefined): Promise<void> {
    const { server } = this;
    // A failover is news to the first worker that it could have harmed.
    const isHarmless = found.format !== 0 && (this.purpose === "migrate" || Boolean(server.replicas));
    const promotion = isHarmless ? "" : found.promotion;
    const lost = showsLoss({ ...found, promotion }, knownId);
    const isSettled = found.format === FORMAT && found.storeId && !lost && !promotion && !found.evictions;
    const args = [newId(), lost ? "1" : "", promotion, found.evictions];
    const storeId = isSettled
      ? found.storeId
      : String(unwrap(server.label, await this.run(MARK, STORE_KEYS, args)));
    if (storeId !== server.storeId) server.counts.clear();
    server.storeId = storeId;
  }

  private async run(script: Script, keys: string[], args: string[], puts = false): Promise<unknown> {
    const call = { keys, arguments: args };
    try {
      return await this.connection.use(async (commands) => {
        let answer: unknown;
        try {
          answer = await commands.evalSha(script.sha, call);
        } catch (error) {
          // The server has not seen the script since it started, so nothing ran, and it may be another server.
          if (!messageOf(error).startsWith("NOSCRIPT")) throw error;
          if (script === STEPS) await this.survey();
          answer = await commands.eval(script.text, call);
        }
        if (puts && this.replication.isAwaited) await this.replication.wait(commands);
        return answer;
      });
    } catch (error) {
      this.surveyAt = 0;
      throw error;
    }
  }
}
