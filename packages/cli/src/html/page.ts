import { formatReport, type Report } from "#core";

export interface Section {
  /** What sets this report apart from the others in the file. Default: its run's id. */
  label?: string | undefined;
  report: Report;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** One self-contained page for any number of reports. */
export function renderHtml(title: string, sections: readonly Section[]): string {
  const body = sections.map(
    ({ label, report }) =>
      `<h2>${escapeHtml(label ?? report.run.id)}</h2><pre>${escapeHtml(formatReport(report))}</pre>`,
  );
  return `<!doctype html><meta charset="utf-8"><title>${escapeHtml(title)}</title>${body.join("")}\n`;
}
