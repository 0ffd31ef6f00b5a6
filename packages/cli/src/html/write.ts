// The file that `--html` names.
import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { ConfigError, messageOf } from "#core";
import { printable, printNotice } from "../output.js";
import { renderHtml, type PageNotes, type Section } from "./page.js";

/**
 * Refuses, before any work is done, a file whose loss would hurt. The input `-` is standard input.
 * Not every input is known: an agent imports modules, and `--html *.log` takes the first transcript for the page.
 * So a file that is there must also look like a page, by its name or by its first character.
 */
export function checkHtmlFile(file: string, inputs: readonly string[]): void {
  if (!existsSync(dirname(file))) throw cannotWrite(file, `there is no directory ${dirname(file)}`);
  const target = existsSync(file) && statSync(file);
  if (!target || !target.isFile()) return;
  const isInput = inputs.some((input) => {
    const found = input === "-" ? fstatSync(0) : existsSync(input) && statSync(input);
    return found && found.dev === target.dev && found.ino === target.ino;
  });
  if (isInput) throw cannotWrite(file, "this command reads that file");
  if (target.size > 0 && !/\.html?$/i.test(file) && firstCharacter(file) !== "<")
    throw cannotWrite(file, "that file is there already, and is no page");
}

function cannotWrite(file: string, reason: string): ConfigError {
  return new ConfigError(`--html ${file}: ${reason}. Name the page to write, as in --html report.html.`);
}

function firstCharacter(file: string): string {
  const [descriptor, byte] = [openSync(file, "r"), Buffer.alloc(1)];
  readSync(descriptor, byte);
  closeSync(descriptor);
  return byte.toString();
}

/** Writes the page, and says so on standard error. */
export async function writeHtml(
  file: string,
  title: string,
  sections: Section[],
  notes?: PageNotes,
): Promise<void> {
  try {
    await writeFile(file, renderHtml(title, sections, notes));
  } catch (cause) {
    throw new ConfigError(`Cannot write the HTML report to ${file}: ${messageOf(cause)}`, { cause });
  }
  printNotice(`Wrote ${printable(file)}`);
}
