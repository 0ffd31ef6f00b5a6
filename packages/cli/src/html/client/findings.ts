import type { FindingView, OperationView, ReportView } from "../model.js";
import { button, chip, counted, digits, h, paged, TONES } from "./dom.js";

const GROUPS_PER_PAGE = 12;
const CALLS_PER_FINDING = 2;

/** One card for each kind of finding. `show` brings a kind's operations up in the timeline. */
export function findingList(
  { findings, operations }: ReportView,
  show: (finding: FindingView) => void,
): HTMLElement {
  if (findings.length === 0) return h("p", "empty", "No findings.");
  const groups: FindingView[][] = [];
  for (const finding of findings) (groups[finding.group] ??= []).push(finding);
  return paged("findings", groups, GROUPS_PER_PAGE, (group) => findingGroup(group, operations, show));
}

function findingGroup(
  group: FindingView[],
  operations: OperationView[],
  show: (finding: FindingView) => void,
): HTMLElement {
  const [first] = group as [FindingView];
  const { severity, category, tool } = first;
  const involved = new Set(group.flatMap((finding) => finding.operations)).size;
  // A finding about an operation is also shown with it. One about none can be shown only here.
  const shown = group.filter((finding) => finding === first || finding.operations.length === 0);
  const rest = group.length - shown.length;
  // Whoever copies a command must see which call it settles.
  const calls = (finding: FindingView): HTMLElement[] =>
    finding.operations
      .slice(0, CALLS_PER_FINDING)
      .flatMap((position) => operations[position] ?? [])
      .map(callLine);
  return h(
    "article",
    `finding ${TONES[severity]}`,
    h(
      "h3",
      "",
      chip(TONES[severity], severity),
      " ",
      h("code", "", category),
      tool && " in ",
      tool && h("code", "", tool),
      group.length > 1 && ` ×${digits(group.length)}`,
    ),
    involved > 0 && button(`Show ${counted(involved, "operation")}`, () => show(first)),
    paged("", shown, GROUPS_PER_PAGE, (finding) => findingBody(finding, ...calls(finding))),
    rest > 0 && h("p", "muted", `And ${digits(rest)} more like it, in the timeline.`),
  );
}

export function callLine({ tool, summary }: OperationView): HTMLElement {
  return h("span", "call", h("strong", "", tool), " ", h("code", "", summary));
}

export function findingBody({ message, advice }: FindingView, ...calls: HTMLElement[]): HTMLElement {
  const lines = advice.map(({ kind, parts }, line) => {
    if (kind === "command") return commandBox(parts.join(""));
    const words = parts.map((part, index) => (index % 2 === 0 ? part : h("code", "", part)));
    return h("p", kind, line === 0 && h("strong", "", "Fix: "), ...words);
  });
  return h(
    "div",
    "finding-body",
    h("p", "", message),
    ...calls,
    lines.length > 0 && h("div", "advice", ...lines),
  );
}

function commandBox(command: string): HTMLElement {
  const code = h("code", "", command);
  const copyText = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = "Copied";
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(code);
      copy.textContent = "Selected";
    }
  };
  const copy = button("Copy", () => void copyText());
  copy.addEventListener("blur", () => (copy.textContent = "Copy"));
  return h("div", "command", code, copy);
}
