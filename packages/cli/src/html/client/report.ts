import type { FindingView, OperationView, ReportView } from "../model.js";
import { h, heading, paged, pairs, TONES, type Child } from "./dom.js";
import { filtered, type Filtered } from "./filters.js";
import { findingList } from "./findings.js";
import { legend, operationRow } from "./operation.js";
import { masthead, tallyCards, verdict } from "./summary.js";

const OPERATIONS_PER_PAGE = 100;

export function reportPage(report: ReportView, title: string, ...subtitle: Child[]): HTMLElement {
  const timeline = timelineOf(report);
  const timelineHeading = heading("h2", "Timeline");
  const show = ({ tool, category }: FindingView): void => {
    timeline.choose({ Tool: tool, Finding: category });
    timelineHeading.focus({ preventScroll: true });
    timelineHeading.scrollIntoView();
  };
  const facts = report.facts.filter(([term, value]) => title !== value && title !== `${term} ${value}`);
  return h(
    "div",
    "",
    masthead(title, ...subtitle, pairs("facts", facts)),
    h(
      "dl",
      "cards",
      verdict(TONES[report.safety], "Safety", report.safety, report.safetyMeans),
      verdict("plain", "Execution", report.execution, report.executionMeans),
    ),
    tallyCards(report.tally),
    h("section", "", heading("h2", "Findings"), findingList(report, show)),
    report.operations.length > 0
      ? h("section", "", h("div", "section-head", timelineHeading, legend()), timeline.element)
      : h("section", "", timelineHeading, h("p", "empty", "No guarded tool was called.")),
  );
}

function timelineOf(report: ReportView): Filtered {
  const findingsOf = (operation: OperationView): FindingView[] =>
    operation.findings.flatMap((position) => report.findings[position] ?? []);
  // Findings are sorted gravest first, so the lowest position marks the operation to open.
  const gravest = (operations: OperationView[]): OperationView | undefined =>
    operations.length === 1
      ? operations[0]
      : operations
          .slice(0, OPERATIONS_PER_PAGE)
          .filter(({ findings }) => findings.length > 0)
          .sort((a, b) => (a.findings[0] ?? 0) - (b.findings[0] ?? 0))[0];
  return filtered({
    noun: "operation",
    items: report.operations,
    menus: {
      Tool: ({ tool }) => [tool],
      Finding: (operation) => findingsOf(operation).map(({ category }) => category),
    },
    textOf: searchText,
    placeholder: "Argument, result or key",
    list(matches) {
      const opened = gravest(matches);
      return paged("rows", matches, OPERATIONS_PER_PAGE, (operation) =>
        operationRow(operation, findingsOf(operation), operation === opened),
      );
    },
  });
}

export function searchText({ tool, status, key, settled, attempts }: OperationView): string {
  const details = attempts.flatMap(({ values, requests }) => [
    ...values.map(([, text]) => text),
    ...requests.flatMap((request) => [request.url, request.key, request.requestId]),
  ]);
  return [tool, status, key, settled, ...details].join("\n");
}
