import type { FindingView } from "../model.js";
import { button, chip, counted, h, paged, TONES } from "./dom.js";

const GROUPS_PER_PAGE = 12;

/** One card for each kind of finding. `show` brings a kind's operations up in the timeline. */
export function findingList(findings: FindingView[], show: (finding: FindingView) => void): HTMLElement {
  if (findings.length === 0) return h("p", "empty", "No findings.");
  const groups: FindingView[][] = [];
  for (const finding of findings) (groups[finding.group] ??= []).push(finding);
  return paged("findings", groups, GROUPS_PER_PAGE, (group) => findingGroup(group, show));
}

function findingGroup(group: FindingView[], show: (finding: FindingView) => void): HTMLElement {
  const [first] = group as [FindingView];
  const operations = new Set(group.flatMap((finding) => finding.operations)).size;
  // A finding about an operation is also shown with it. One about none can be shown only here.
  const shown = group.filter((finding) => finding === first || finding.operations.length === 0);
  const rest = group.length - shown.length;
  return h(
    "article",
    `finding ${TONES[first.severity]}`,
    h(
      "div",
      "finding-head",
      h(
        "h3",
        "",
        chip(TONES[first.severity], first.severity),
        " ",
        h("code", "", first.category),
        first.tool && " in ",
        first.tool && h("code", "", first.tool),
      ),
      operations > 0 && button(`Show ${counted(operations, "operation")}`, () => show(first)),
    ),
    paged("", shown, GROUPS_PER_PAGE, findingBody),
    rest > 0 &&
      h("p", "muted", `And ${counted(rest, "more finding")} like it, each shown with its operation.`),
  );
}

export function findingBody({ message, advice }: FindingView): HTMLElement {
  const lines = advice.map(({ kind, parts }, line) => {
    if (kind === "command") return commandBox(parts.join(""));
    const words = parts.map((part, index) => (index % 2 === 0 ? part : h("code", "", part)));
    return h("p", kind, line === 0 && h("strong", "", "Fix: "), ...words);
  });
  return h("div", "finding-body", h("p", "", message), lines.length > 0 && h("div", "advice", ...lines));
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
