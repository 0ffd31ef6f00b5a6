import { styleText } from "node:util";
import type { Framework } from "../support/scene.js";
import { color, formatScene } from "../support/terminal.js";
import type { Arrival } from "../tickets/service.js";
import { lostReferences, OPERATIONS, type Tally } from "./experiment.js";
import { LOSS_NOTE, type Mode, MODES, type Results, shownArrivals } from "./results.js";

const POLICIES: Record<Mode, string> = {
  observe: "Ordinary retry (observe)",
  enforce: "Stable key (enforce)",
};

const AGENTS: Record<Framework, string> = {
  langchain: "A LangChain agent",
  openai: "An OpenAI tool loop",
  "openai-agents": "An OpenAI Agents SDK agent",
};

const ROWS: [string, (tally: Tally) => string | number][] = [
  ["Acknowledged to the caller", (t) => t.acknowledged],
  ["Attempts; retries; answers lost", (t) => `${t.attempts}; ${t.retries}; ${t.answersLost}`],
  ["Records in the ledger", (t) => t.records],
  ["Extra writes", (t) => t.extraWrites],
  ["Operations with exactly one write", (t) => t.exactlyOnce],
  ["Report", (t) => `${t.execution}, ${t.safety}`],
];

export function toText(results: Results): string {
  return [
    bold(`${OPERATIONS} ticket creations over real sockets, counted from the service's ledger`),
    `${describeLosses(results.losses)}\nEach operation may be tried twice.\n${LOSS_NOTE}`,
    table(results),
    bold(`Operation ${results.shown}, as the service saw it`),
    ...MODES.map((mode) =>
      [`  ${POLICIES[mode]}`, ...shownArrivals(results, mode).map(describeArrival)].join("\n"),
    ),
    ...results.scenes.flatMap((scene) => [
      bold(`${AGENTS[scene.framework]} loses an answer, and its scripted model calls the tool again`),
      formatScene(scene),
    ]),
  ].join("\n\n");
}

function describeLosses(losses: number): string {
  if (losses === 0) return "No answer is lost.";
  const lost = lostReferences(losses);
  const list = losses > 3 ? `${lost[0]}, ${lost[1]}, … ${lost.at(-1)}` : lost.join(", ");
  return `The service commits, then loses its first answer, for ${losses} of them: ${list}.`;
}

function table({ observe, enforce }: Results): string {
  const line = (label: string, left: string | number, right: string | number): string =>
    `  ${label.padEnd(33)}${String(left).padStart(26)}${String(right).padStart(23)}`;
  const head = line("", POLICIES.observe, POLICIES.enforce);
  return [
    head,
    `  ${"─".repeat(head.length - 2)}`,
    ...ROWS.map(([label, cell]) => line(label, cell(observe.tally), cell(enforce.tally))),
  ].join("\n");
}

function describeArrival({ key, outcome, ticketId, dropped }: Arrival, index: number): string {
  const cells = [
    `attempt ${index + 1}`,
    (key ? `key ${key.slice(0, 8)}…` : "no key").padEnd(13),
    `${outcome === "replayed" ? "found" : outcome} ticket ${ticketId}`.padEnd(18),
    dropped ? "answer lost" : "answer received",
  ];
  return `    ${cells.join("   ")}`;
}

function bold(text: string): string {
  return color ? styleText("bold", text) : text;
}
