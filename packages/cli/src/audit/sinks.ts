// Where reports go as they are made. Each holds a bounded amount, however long the input is.
import { ConfigError, type Report, type Safety } from "#core";
import { Collector } from "../html/collector.js";
import type { PageNotes } from "../html/page.js";
import { checkHtmlFile, writeHtml } from "../html/write.js";
import { flush, plural, print, printable, printed, printNotice } from "../output.js";
import type { Totals, Transcript } from "./input.js";

export interface Sink {
  add(report: Report, transcript: Transcript): Promise<void> | void;
  end(safety: Safety, totals: Totals): Promise<void> | void;
}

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

export interface PageSink extends Pick<Sink, "add"> {
  end(totals: Totals, notes: PageNotes): Promise<void>;
}

/** The page repeats whatever `printWarning` and `printError` have said. */
export function htmlSink(file: string, inputs: readonly string[]): PageSink {
  // `--html *.jsonl` would otherwise overwrite the first transcript.
  if (/\.(jsonl?|ndjson|gz)$/i.test(file)) {
    throw new ConfigError(
      `--html ${file} looks like a transcript. Name the page to write, as in --html audit.html.`,
    );
  }
  checkHtmlFile(file, inputs);
  const collector = new Collector();
  return {
    add(report, { location, ownId }) {
      collector.add({ label: ownId ? `${ownId} (${location})` : location, report });
    },
    async end({ conversations, errors }, notes) {
      const { sections, tools } = collector.result();
      const warnings = [
        ...printed.warnings.map((text) => ({ text: `Warning: ${text}` })),
        ...(notes.warnings ?? []),
        ...(errors > 0 ? [{ text: "Some of the input was not audited:", items: printed.errors }] : []),
      ];
      const all = plural(conversations, "conversation");
      const shown =
        sections.length < conversations
          ? `the worst ${sections.length.toLocaleString("en-US")} of ${all}`
          : all;
      const broken = errors > 0 ? ` (incomplete: ${plural(errors, "error")} in the input)` : "";
      await writeHtml(file, `Audit of ${shown}${broken}`, sections, { ...notes, warnings, tools });
      if (shown !== all) printNotice(`It holds ${shown}. Add --json for all of them.`);
    },
  };
}
