import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { formatReport, worst, type Report, type Safety } from "#core";
import { printable } from "#terminal";
import type { PageView } from "./model.js";
import { PAGE_STYLE } from "./style.js";
import { TIMELINE_STYLE } from "./style-timeline.js";
import { sumTallies } from "./tally.js";
import { viewReport } from "./view.js";

export interface Section {
  /** What sets this report apart from the others in the file. Default: its run's id. */
  label?: string | undefined;
  report: Report;
}

/** In order of dependence. They end up in one scope, so their top-level names differ and no import is renamed. */
const CLIENT_MODULES = ["dom", "filters", "summary", "findings", "operation", "report", "overview", "main"];
const REPORTS_WITHOUT_SCRIPT = 20;

/** One self-contained page for any number of reports. `atBest` caps its verdict, where some input has no report. */
export function renderHtml(title: string, sections: readonly Section[], atBest: Safety = "safe"): string {
  const reports = sections.map(({ label, report }) => viewReport(report, label));
  const view: PageView = {
    title: printable(title),
    safety: worst([atBest, ...reports.map(({ safety }) => safety)]),
    tally: sumTallies(reports.map(({ tally }) => tally)),
    reports,
  };
  const style = PAGE_STYLE + TIMELINE_STYLE;
  const script = CLIENT_MODULES.map(clientModule).join("");
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(view.title)} · Onceward</title>
<style>${style}</style>
</head>
<body>
<main><pre class="fallback">${escapeHtml(plainText(view, sections))}</pre></main>
<script type="application/json" id="data">${JSON.stringify(view).replaceAll("<", "\\u003c")}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

/** The compiled module, by a path that holds from `src` as from `dist`. */
function clientModule(name: string): string {
  const source = readFileSync(new URL(`../../dist/html/client/${name}.js`, import.meta.url), "utf8");
  // A browser turns CRLF into LF before it checks the hash.
  return source.replaceAll("\r\n", "\n").replace(/^import .*\n/gm, "");
}

/** What stays on the page where scripts do not run, as in a mail preview or a CI server's file viewer. */
function plainText({ title, safety: overall }: PageView, sections: readonly Section[]): string {
  const shown = ["unsafe", "uncertain", "safe"]
    .flatMap((safety) => sections.filter(({ report }) => report.safety === safety))
    .slice(0, REPORTS_WITHOUT_SCRIPT)
    .map(({ label, report }) => `${printable(label ?? report.run.id)}\n\n${formatReport(report)}`);
  const rest =
    sections.length > shown.length ? ` and the other ${sections.length - shown.length} reports` : "";
  return [`${title}: ${overall}\nAllow this page's script to see the timeline${rest}.`, ...shown].join(
    "\n\n\n",
  );
}

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
}
