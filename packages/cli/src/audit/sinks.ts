// Where reports go as they are made. Each holds a bounded amount, however long the input is.
import type { Report, Safety } from "#core";
import type { Section } from "../html/page.js";
import { flush, plural, print, printable, printNotice, writeHtml } from "../output.js";
import type { Totals, Transcript } from "./input.js";

export interface Sink {
  add(report: Report, transcript: Transcript): Promise<void> | void;
  end(safety: Safety, totals: Totals): Promise<void> | void;
}

/** Of the reports' JSON. A browser opens this much at once, and the page is built in memory. */
const MAX_HTML_SIZE = 8 * 1024 * 1024;

/** `{ version: 1, reports }`, with a report on each line. */
export function jsonSink(): Sink {
  let last: string | undefined;
  return {
    async add(report) {
      // A line is printed once it is known whether a comma follows it.
      print(last === undefined ? '{"version":1,"reports":[' : `${last},`);
      last = printable(JSON.stringify(report));
      if (process.stdout.writableNeedDrain) await flush();
    },
    end() {
      if (last !== undefined) print(`${last}\n]}`);
    },
  };
}

/** Worst first. Where not all of them fit, the safest are the first to go. */
export function htmlSink(file: string): Sink {
  const kept: Record<Safety, { section: Section; size: number }[]> = { unsafe: [], uncertain: [], safe: [] };
  let total = 0;
  return {
    add(report, { location }) {
      const size = JSON.stringify(report).length;
      kept[report.safety].push({ section: { label: `${report.run.id} (${location})`, report }, size });
      total += size;
      while (total > MAX_HTML_SIZE && kept.unsafe.length + kept.uncertain.length + kept.safe.length > 1) {
        total -= (kept.safe.pop() ?? kept.uncertain.pop() ?? kept.unsafe.pop())?.size ?? 0;
      }
    },
    async end(_, { conversations, errors }) {
      const sections = [...kept.unsafe, ...kept.uncertain, ...kept.safe].map(({ section }) => section);
      const all = plural(conversations, "conversation");
      const shown =
        sections.length < conversations
          ? `the worst ${sections.length.toLocaleString("en-US")} of ${all}`
          : all;
      const broken = errors > 0 ? ` (incomplete: ${plural(errors, "error")} in the input)` : "";
      await writeHtml(file, `Audit of ${shown}${broken}`, sections);
      if (shown !== all) printNotice(`It holds ${shown}. Add --json for all of them.`);
    },
  };
}
