import type { PageView, ReportView } from "../model.js";
import { chip, counted, digits, h, heading, link, paged, TONES } from "./dom.js";
import { filtered } from "./filters.js";
import { searchText } from "./report.js";
import { masthead, tallyCards, verdict } from "./summary.js";

const REPORTS_PER_PAGE = 100;
const WORST_FIRST = ["unsafe", "uncertain", "safe"] as const;

/** The way into a file of several reports. A report's address is its position, counted from 1. */
export function overviewPage({ title, safety, tally, reports }: PageView): HTMLElement {
  const numbered = reports.map((report, index) => ({ ...report, href: `#${index + 1}` }));
  const bySafety = WORST_FIRST.map((wanted) => numbered.filter((report) => report.safety === wanted));
  const spread = bySafety.flatMap((like, index) =>
    like.length > 0 ? `${digits(like.length)} ${WORST_FIRST[index]}` : [],
  );
  const list = filtered({
    noun: "report",
    items: bySafety.flat(),
    menus: {
      Safety: (report) => [report.safety],
      Tool: (report) => report.operations.map(({ tool }) => tool),
      Finding: (report) => report.findings.map(({ category }) => category),
    },
    textOf: (report) =>
      [report.label, ...report.facts.map(([, value]) => value), ...report.operations.map(searchText)].join(
        "\n",
      ),
    placeholder: "Name, argument or key",
    list: (matches) => paged("rows", matches, REPORTS_PER_PAGE, (report) => reportRow(report, report.href)),
  });
  if (reports.length === 0)
    return h("div", "", masthead(title), h("p", "empty", "There is nothing to report on."));
  return h(
    "div",
    "",
    masthead(title),
    h(
      "dl",
      "cards",
      verdict(
        TONES[safety],
        "Safety",
        safety,
        reports.some((report) => report.safety === safety)
          ? "the worst verdict of any report"
          : "some of the input has no report",
      ),
      verdict("plain", "Reports", digits(reports.length), spread.join(", ")),
    ),
    tallyCards(tally),
    h("section", "", heading("h2", "Reports, worst first"), list.element),
  );
}

function reportRow({ label, safety, tally, findings }: ReportView, href: string): HTMLElement {
  const severities = new Map(findings.map(({ category, severity }) => [category, severity]));
  return link(
    href,
    "report-row",
    chip(TONES[safety], safety),
    h("strong", "", label),
    h(
      "span",
      "chips",
      ...[...severities].map(([category, severity]) => chip(TONES[severity], category)),
      h("span", "muted", `${counted(tally.attempts, "attempt")}, ${counted(tally.effects, "effect")}`),
    ),
  );
}
