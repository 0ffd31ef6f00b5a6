// Makes the commands in a report's advice lead to the store that the report came from.
import { isAbsolute } from "node:path";
import { sourceOf, storeFrom, type Report } from "#core";
import { adviceParts, isCommand } from "#terminal";
import { storeOf, targetFlags, type TargetOptions } from "./target.js";

/** A file's absolute path, or a URL without its password. */
export function storeLabel(options: TargetOptions): string {
  return sourceOf(storeFrom(storeOf(options))).label;
}

/** For a page, whose reader may be in any directory. */
export function fromAnywhere(options: TargetOptions): TargetOptions {
  const label = storeLabel(options);
  return isAbsolute(label) ? { ...options, store: label } : options;
}

/** The report with the store's flags on every command in its advice, so that each can be pasted. */
export function pasteable(report: Report, options: TargetOptions): Report {
  const flags = targetFlags(options);
  const complete = (part: string, index: number): string =>
    index % 2 === 0 ? part : `\`${part}${isCommand(part) ? flags : ""}\``;
  const findings = report.findings.map((finding) => ({
    ...finding,
    advice: adviceParts(finding.advice).map(complete).join(""),
  }));
  return { ...report, findings };
}
