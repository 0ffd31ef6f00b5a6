import type { ToolTally } from "./model.js";
import type { Section } from "./page.js";
import { addTo, byTool, rankOf, worstFirst } from "./rows.js";
import { tallyOperations } from "./tally.js";

/** Of the reports' JSON: what a page may hold, and a browser still opens at once. */
const MAX_SIZE = 4 * 1024 * 1024;
/** Names may come from models; those past this many share a row. */
const MAX_TOOLS = 2000;

/** Gathers a page from any number of reports in bounded memory: it counts all of them, and keeps the worst. */
export class Collector {
  readonly #tools = new Map<string, ToolTally>();
  /** As text, which takes a fraction of the objects' memory. */
  #kept: { text: string; rank: number[] }[] = [];
  #size = 0;

  add(section: Section): void {
    const tools = byTool(tallyOperations(section.report));
    for (const tally of tools) {
      const named = this.#tools.size < MAX_TOOLS || this.#tools.has(tally.tool);
      addTo(this.#tools, named ? tally : { ...tally, tool: "(others)" });
    }
    const text = JSON.stringify(section);
    this.#kept.push({ text, rank: rankOf({ safety: section.report.safety, tools }) });
    this.#size += text.length;
    // With some slack, so that it does not sort for every report.
    if (this.#size > 1.25 * MAX_SIZE) this.#trim();
  }

  result(): { sections: Section[]; tools: ToolTally[] } {
    this.#trim();
    return {
      sections: this.#kept.map(({ text }) => JSON.parse(text) as Section),
      tools: [...this.#tools.values()],
    };
  }

  #trim(): void {
    this.#kept = worstFirst(this.#kept, ({ rank }) => rank);
    while (this.#size > MAX_SIZE && this.#kept.length > 1) this.#size -= this.#kept.pop()?.text.length ?? 0;
  }
}
