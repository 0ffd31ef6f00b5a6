import { messageOf } from "../../base/errors.js";
import { warnOnce } from "../../base/warn.js";
import { grouped } from "../grouped.js";
import type { Commands } from "./clients.js";
import type { Server } from "./server.js";

/** How long a change waits for its replicas. The connection does nothing else meanwhile. */
const WAIT_MS = 2000;
/** How long a replica that lagged is not waited for. */
const RESPITE_MS = 30_000;

/** Waits until replicas have what was written on a connection. */
export class Replication {
  /** As of the last survey. */
  connected = 0;
  private lag = { reached: 0, until: 0 };

  /** One wait at a time, for all who need it. Else a replica that lags would hold up each in turn, past its deadline. */
  private readonly together = grouped<Commands, void>({
    lanes: 1,
    size: Number.MAX_SAFE_INTEGER,
    commit: async (waiting) => {
      for (const commands of new Set(waiting)) await this.waitForConnected(commands);
      return waiting.map(() => {});
    },
    mayBeOneJob: () => false,
  });

  constructor(private readonly server: Server) {}

  get isAwaited(): boolean {
    const { replicas, target } = this.server;
    // A client of the user's would make their own commands wait too.
    return replicas === undefined ? typeof target === "string" && this.expected > 0 : replicas > 0;
  }

  async wait(commands: Commands): Promise<void> {
    const { replicas } = this.server;
    if (replicas === undefined) return this.together(commands);
    const reached = Number(await commands.wait(replicas, WAIT_MS));
    if (reached < replicas)
      throw new Error(`${shortfall(reached, replicas)}. Check the replicas, or lower \`replicas\``);
  }

  private get expected(): number {
    return performance.now() < this.lag.until ? Math.min(this.lag.reached, this.connected) : this.connected;
  }

  private async waitForConnected(commands: Commands): Promise<void> {
    const { expected } = this;
    if (expected === 0) return;
    const reached = await commands.wait(expected, WAIT_MS).then(Number, (error: unknown) => {
      // The server forbids WAIT.
      if (/^(NOPERM|ERR) /.test(messageOf(error))) return 0;
      throw error;
    });
    if (reached >= expected) return;
    this.lag = { reached, until: performance.now() + RESPITE_MS };
    warnOnce(
      "ONCEWARD_REDIS_REPLICA_LAGS",
      `In the store ${this.server.label}, ${shortfall(reached, expected)}. Writes go on, and a failover now could ` +
        "lose their records. Check the replicas, and that this user may run WAIT. With `replicas`, such a write fails.",
    );
  }
}

function shortfall(reached: number, wanted: number): string {
  return `a record reached ${reached} of ${wanted} replicas in ${WAIT_MS / 1000} s`;
}
