const SIZE = 4096;

/** Remembers at least the last `SIZE` ids, and at most twice as many. */
export class Recent {
  private newer = new Set<string>();
  private older = new Set<string>();

  add(id: string): void {
    if (this.newer.size >= SIZE) [this.older, this.newer] = [this.newer, new Set()];
    this.newer.add(id);
  }

  has(id: string): boolean {
    return this.newer.has(id) || this.older.has(id);
  }
}
