// Where reports go as they are made. Each holds a bounded amount, however long the input is.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { ConfigError, type Report, type Safety } from "#core";
import type { Section } from "../html/page.js";
import { flush, plural, print, printable, printNotice, writeHtml } from "../output.js";
import type { Totals, Transcript } from "./input.js";

export interface Sink {
  add(report: Report, transcript: Transcript): Promise<void> | void;
  end(safety: Safety, totals: Totals): Promise<void> | void;
}

/** Of the reports' JSON: what the page may keep in memory, and a browser still opens at once. */
const MAX_HELD_SIZE = 4 * 1024 * 1024;
const JSON_CHUNK_SIZE = 64 * 1024;

/** `{ version: 1, reports }`, with a report on each line. */
export function jsonSink(): Sink {
  let text = '{"version":1,"reports":[';
  let separator = "\n";
  return {
    async add(report) {
      text += separator;
      if (text.length > JSON_CHUNK_SIZE) {
        print(text.slice(0, -1));
        text = "";
        await flush();
      }
      text += printable(JSON.stringify(report));
      separator = ",\n";
    },
    end() {
      print(`${text}\n]}`);
    },
  };
}

/** Worst first. Where not all of them fit, the safest are the first to go. */
export function htmlSink(file: string): Sink {
  // `--html *.jsonl` would otherwise overwrite the first transcript.
  if (/\.(jsonl?|ndjson|gz)$/i.test(file)) {
    throw new ConfigError(
      `--html ${file} looks like a transcript. Name the page to write, as in --html audit.html.`,
    );
  }
  // Said now, and not after a long read.
  if (!existsSync(dirname(file)))
    throw new ConfigError(`--html ${file}: there is no directory ${dirname(file)}.`);
  // As text, which takes a fraction of the objects' memory.
  const kept: Record<Safety, string[]> = { unsafe: [], uncertain: [], safe: [] };
  let total = 0;
  return {
    add(report, { location, ownId }) {
      const section = JSON.stringify({ label: ownId ? `${ownId} (${location})` : location, report });
      kept[report.safety].push(section);
      total += section.length;
      while (total > MAX_HELD_SIZE && kept.unsafe.length + kept.uncertain.length + kept.safe.length > 1) {
        total -= (kept.safe.pop() ?? kept.uncertain.pop() ?? kept.unsafe.pop())?.length ?? 0;
      }
    },
    async end(safety, { conversations, errors }) {
      const sections = [...kept.unsafe, ...kept.uncertain, ...kept.safe].map(
        (text) => JSON.parse(text) as Section,
      );
      const all = plural(conversations, "conversation");
      const shown =
        sections.length < conversations
          ? `the worst ${sections.length.toLocaleString("en-US")} of ${all}`
          : all;
      const broken = errors > 0 ? ` (incomplete: ${plural(errors, "error")} in the input)` : "";
      await writeHtml(file, `Audit of ${shown}${broken}`, sections, safety);
      if (shown !== all) printNotice(`It holds ${shown}. Add --json for all of them.`);
    },
  };
}
