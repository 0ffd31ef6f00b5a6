/** Events that are joined into one text. The collector pays for each string that it keeps, and not for its length. */
const PAGE = 32;
/** JSON has no raw control characters. */
const BETWEEN = "\0";

/** One run's trace. */
export class Events {
  readonly #pages: string[] = [];
  #latest: string[] = [];

  push(event: string): void {
    if (this.#latest.push(event) < PAGE) return;
    this.#pages.push(this.#latest.join(BETWEEN));
    this.#latest = [];
  }

  list(): string[] {
    return [...this.#pages.flatMap((page) => page.split(BETWEEN)), ...this.#latest];
  }
}
