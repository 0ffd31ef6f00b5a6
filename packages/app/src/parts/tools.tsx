import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { refilter } from "../address.js";
import { plural, prevented, type Tone, type ToolTally } from "../shared.js";
import { Chip, digits, TONES } from "./basics.js";

const COLUMNS: [name: string, count: (tool: ToolTally) => number, tone?: Tone][] = [
  ["Calls", ({ attempts, reads }) => attempts + reads],
  ["Duplicates", ({ duplicates }) => duplicates, "bad"],
  ["Unknown", ({ open }) => open, "warn"],
  ["Prevented", prevented, "info"],
];

/** Which tools cause the findings, the worst first. A tool or a finding in it sets the screen's filters. */
export function ToolTable({ tools, size }: { tools: ToolTally[]; size: number }): VNode {
  const [all, showAll] = useState(false);
  const named = tools.filter(({ tool }) => tool);
  return (
    <div class="panel tools">
      <table>
        <thead>
          <tr>
            <th scope="col">Tool</th>
            {COLUMNS.map(([name]) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(all ? named : named.slice(0, size)).map((tally) => (
            <ToolRow key={tally.tool} tally={tally} />
          ))}
        </tbody>
      </table>
      {named.length > size && (
        <button class="more" onClick={() => showAll(!all)}>
          {all ? "Show fewer" : `Show all ${plural(named.length, "tool")}`}
        </button>
      )}
    </div>
  );
}

function ToolRow({ tally }: { tally: ToolTally }): VNode {
  const { tool, findings, operations } = tally;
  return (
    <tr>
      <th scope="row">
        <span class="chips">
          <button class="link" onClick={() => refilter({ tool, finding: undefined })}>
            {tool}
          </button>
          {operations === 0 && <Chip tone="plain">read, not checked</Chip>}
          {findings
            .filter(({ severity }) => severity !== "info")
            .map(({ category, severity, count }) => (
              <button
                key={category}
                class={`chip ${TONES[severity]}`}
                onClick={() => refilter({ tool, finding: category })}
              >
                {category} ×{digits(count)}
              </button>
            ))}
        </span>
      </th>
      {COLUMNS.map(([name, count, tone]) => (
        <td key={name} class={count(tally) > 0 ? tone : "plain"}>
          {tone && operations === 0 ? "–" : digits(count(tally))}
        </td>
      ))}
    </tr>
  );
}
