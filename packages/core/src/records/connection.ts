import { detached } from "../base/ambient.js";
import { messageOf, OncewardError, StoreError } from "../base/errors.js";
import type { Driver, StepResult } from "../stores/driver.js";
import type { Purpose, StoreSource } from "../stores/store.js";

/** A driver that opens on first use, and the store's clock as seen through it. */
export class Connection {
  readonly namespace: string;
  /** The store's clock less ours. */
  offset = 0;
  /** Set once open. */
  driver: Driver | undefined;
  private readonly source: StoreSource;
  private readonly purpose: Purpose;
  private opening: Promise<Driver> | undefined;

  constructor(source: StoreSource, namespace: string, purpose: Purpose) {
    this.source = source;
    this.namespace = namespace;
    this.purpose = purpose;
  }

  now(): number {
    return Date.now() + this.offset;
  }

  /** A failure is not remembered: the next use tries again. */
  open(): Promise<Driver> {
    this.opening ??= detached(() => this.connect()).catch((error: unknown) => {
      this.opening = undefined;
      throw this.failure(error);
    });
    return this.opening;
  }

  /** Sets the clock by a step that was sent at `sent`, on ours. */
  synchronise(sent: number, { now }: StepResult): void {
    // The store read its clock at some time between our two readings.
    this.offset = Math.min(Math.max(this.offset, now - Date.now()), now - sent);
  }

  failure(error: unknown): OncewardError {
    if (error instanceof OncewardError) return error;
    return new StoreError(`The store ${this.source.label} failed: ${messageOf(error)}`, { cause: error });
  }

  async close(): Promise<void> {
    const opening = this.opening;
    this.opening = this.driver = undefined;
    const driver = await opening?.catch(() => undefined);
    this.driver = undefined;
    await driver?.close();
  }

  private async connect(): Promise<Driver> {
    const driver = await this.source.open(this.purpose);
    try {
      // Only to read the clock, before any event is dated.
      const sent = Date.now();
      this.synchronise(sent, await driver.step(this.namespace, { puts: [], reads: [], appends: [] }));
    } catch (error) {
      await driver.close().catch(() => {});
      throw error;
    }
    return (this.driver = driver);
  }
}
