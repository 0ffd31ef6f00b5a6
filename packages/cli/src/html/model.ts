// What the page's script gets: reports already put into words, so that the script only lays them out.
import type { Execution, Finding, Safety } from "#core";
import type { AdviceLine } from "#terminal";

export type Tone = "good" | "warn" | "bad" | "info" | "plain";

export interface PageView {
  title: string;
  safety: Safety;
  tally: Tally;
  /** In the caller's order. */
  reports: ReportView[];
}

export interface Tally {
  operations: number;
  attempts: number;
  executed: number;
  refused: number;
  /** Writes that are known to have taken effect, duplicates included. */
  effects: number;
  duplicates: number;
  /** Writes that may have taken effect besides. */
  possible: number;
  /** Repeats that got the first result, or were told that it is done. */
  replayed: number;
  /** Resends under a key that the service honours. */
  resent: number;
}

export interface ReportView {
  label: string;
  safety: Safety;
  safetyMeans: string;
  execution: Execution;
  executionMeans: string;
  facts: [name: string, value: string][];
  tally: Tally;
  /** Gravest first, like findings together. */
  findings: FindingView[];
  operations: OperationView[];
}

export interface FindingView {
  severity: Finding["severity"];
  category: string;
  tool: string | undefined;
  /** Like findings share it. */
  group: number;
  message: string;
  /** Of a line's parts, the odd ones are code. */
  advice: { kind: AdviceLine["kind"]; parts: string[] }[];
  /** Positions in the report's operations. */
  operations: number[];
}

export interface OperationView {
  tool: string;
  kind: "read" | "write";
  status: string;
  tone: Tone;
  summary: string;
  key: string | undefined;
  identity: string | undefined;
  /** How its unknown outcome was settled, if it was. */
  settled: string | undefined;
  /** Positions in the report's findings. */
  findings: number[];
  attempts: AttemptView[];
}

export interface AttemptView {
  status: string;
  tone: Tone;
  /** Where its answer was lost, if it was. */
  lost: string | undefined;
  when: string;
  /** Its start and end, as shares of the whole timeline. */
  span: [number, number];
  /** Arguments, result and the like. Arguments are left out where they are the previous attempt's. */
  values: [name: string, text: string][];
  requests: RequestView[];
}

export interface RequestView {
  method: string;
  url: string;
  answer: string;
  tone: Tone;
  key: string | undefined;
  /** How its key compares with an earlier send's. */
  keyNote: string | undefined;
  keyTone: Tone;
  requestId: string | undefined;
}
