export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

/** The median of each round's ratio, which a slow spell of the machine moves less than a ratio of medians. */
export function ratio(ours: readonly number[], theirs: readonly number[]): number {
  return median(ours.map((value, round) => value / (theirs[round] ?? NaN)));
}

export function micros(values: readonly number[]): string {
  const value = median(values);
  return `${value < 100 ? value.toFixed(1) : Math.round(value).toLocaleString("en")} µs`;
}

export function printTable(title: string, head: string[], rows: string[][]): void {
  const widths = head.map((name, column) =>
    Math.max(name.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  console.log(
    [`\n## ${title}\n`, line(head), line(widths.map((width) => "-".repeat(width))), ...rows.map(line)].join(
      "\n",
    ),
  );
}
