import type { AttemptView, FindingView, OperationView, RequestView } from "../model.js";
import { chip, counted, h, paged, pairs, TONES } from "./dom.js";
import { callLine, findingBody } from "./findings.js";

const MARKS_PER_TRACK = 10;
const ATTEMPTS_PER_PAGE = 20;

/** A row of the timeline. What it opens to is built when it first opens. */
export function operationRow(operation: OperationView, findings: FindingView[], open: boolean): HTMLElement {
  const { kind, status, tone, settled, attempts } = operation;
  const lost = attempts.some((attempt) => attempt.lost);
  const row = h(
    "details",
    `operation ${kind}`,
    h(
      "summary",
      "",
      callLine(operation),
      h(
        "span",
        "chips",
        kind === "read" && chip("plain", "read"),
        chip(tone, status),
        attempts.length > 1 && h("span", "muted", counted(attempts.length, "attempt")),
        lost && chip("warn", "answer lost"),
        settled && chip("info", "settled"),
        ...findings.map(({ severity, category }) => chip(TONES[severity], category)),
      ),
      track(attempts),
    ),
  );
  const fill = (): void => {
    if (row.open && row.childElementCount === 1) row.append(operationBody(operation, findings));
  };
  row.addEventListener("toggle", fill);
  row.open = open;
  fill();
  return row;
}

/** Gaps and marks share the width by their length in time, and a mark is never too small to see. */
function track(attempts: AttemptView[]): HTMLElement {
  const element = Object.assign(h("span", "track"), { ariaHidden: "true" });
  let reached = 0;
  const add = (className: string, until: number): void => {
    const part = element.appendChild(h("span", className));
    part.style.flexGrow = String(Math.max(0, until - reached) * 1000);
    reached = Math.max(reached, until);
  };
  for (const { span, tone, lost } of attempts.slice(0, MARKS_PER_TRACK)) {
    add("", span[0]);
    add(`mark ${tone}${lost ? " lost" : ""}`, span[1]);
  }
  add("", 1);
  return element;
}

export function legend(): HTMLElement {
  const entries = {
    good: "success",
    info: "replayed",
    bad: "repeat",
    warn: "unknown",
    "warn lost": "answer lost",
    plain: "failed or refused",
  };
  const items = Object.entries(entries).map(([tone, text]) => h("span", "", h("span", `mark ${tone}`), text));
  return Object.assign(h("p", "legend", ...items), { ariaHidden: "true" });
}

function operationBody(
  { key, identity, settled, attempts }: OperationView,
  findings: FindingView[],
): HTMLElement {
  return h(
    "div",
    "operation-body",
    paged("attempts", attempts, ATTEMPTS_PER_PAGE, attemptEntry),
    settled && h("p", "callout info", settled),
    pairs("values", [
      ["Operation key", key && h("code", "", key)],
      ["Identity", identity && h("pre", "", identity)],
    ]),
    ...findings
      .filter(({ severity }) => severity !== "info")
      .map((finding) => h("div", `finding ${TONES[finding.severity]}`, findingBody(finding))),
  );
}

function attemptEntry(
  { status, tone, lost, when, values, requests }: AttemptView,
  index: number,
): HTMLElement {
  return h(
    "div",
    "attempt",
    h("span", `mark ${tone}${lost ? " lost" : ""}`),
    h(
      "p",
      "chips",
      h("strong", "", `Attempt ${index + 1}`),
      chip(tone, tone === "bad" ? `${status}, a repeat` : status),
      h("span", "muted", when),
    ),
    requests.length > 0 && paged("requests", requests, ATTEMPTS_PER_PAGE, requestEntry),
    lost && h("p", "callout warn", h("strong", "", "Answer lost here. "), lost),
    pairs(
      "values",
      values.map(([term, text]) => [term, h("pre", "", text)]),
    ),
  );
}

function requestEntry({
  method,
  url,
  answer,
  tone,
  key,
  keyNote,
  keyTone,
  requestId,
}: RequestView): HTMLElement {
  return h(
    "div",
    "request",
    h(
      "p",
      "wire",
      h("code", "", h("strong", "", method), " ", url),
      h("span", `arrow ${tone}`),
      chip(tone, answer),
    ),
    h(
      "p",
      "chips muted",
      key && h("span", "", "key ", h("code", "", key)),
      keyNote && chip(keyTone, keyNote),
      requestId && h("span", "", "request id ", h("code", "", requestId)),
    ),
  );
}
