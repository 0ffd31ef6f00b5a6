/** Counts the writes that are under way, so that closing can wait for them. */
export class InFlight {
  private count = 0;
  private readonly waiting: (() => void)[] = [];

  get isEmpty(): boolean {
    return this.count === 0;
  }

  add(): void {
    this.count++;
  }

  remove(): void {
    if (--this.count > 0 || this.waiting.length === 0) return;
    for (const resolve of this.waiting.splice(0)) resolve();
  }

  /** Resolves when the last one ends. */
  ended(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }
}
