import type { VNode } from "preact";
import type { RunInfo } from "#core";
import { hrefOf, queryOf, refilter, type Address } from "../address.js";
import { digits, Empty, Title } from "../parts/basics.js";
import { Card, PreventedCard, spreadOf } from "../parts/cards.js";
import { Choice, Filters, Typed } from "../parts/filters.js";
import { Paged } from "../parts/paging.js";
import { Row } from "../parts/row.js";
import { ToolTable } from "../parts/tools.js";
import { plural, printable, sum, type Coverage, type RunsView } from "../shared.js";
import { useLive } from "./api.js";
import { Charts } from "./chart.js";
import { Ago, FirstRun, Trouble } from "./notices.js";

const FILTERS = ["safety", "tool", "finding", "tenant", "since", "until"];
const TOOLS_SHOWN = 5;
const AGES = { "15m": "15 minutes", "1h": "hour", "12h": "12 hours", "24h": "24 hours", "7d": "7 days" };
const DAY_MS = 86_400_000;
/** A full reading that is older than this is worth a mention. */
const FRESH_MS = 30_000;

export function addressOf({ id, tenant }: RunInfo): Address {
  return { run: id, tenant };
}

export function Runs({ address }: { address: Address }): VNode {
  const loaded = useLive<RunsView>("/api/runs", queryOf(address));
  const view = loaded.value;
  const menus = view?.menus ?? { safety: [], tool: [], finding: [], tenant: [] };
  const total = view?.verdicts.reduce((runs, [, count]) => runs + count, 0) ?? 0;
  const filtered = FILTERS.some((name) => address[name]);
  return (
    <>
      <Title text="Runs" />
      {(filtered || total > 0) && (
        <Filters address={address} names={FILTERS} found={view ? plural(total, "run") : ""}>
          <Choice label="Verdict" name="safety" address={address} menu={menus.safety} />
          <Choice label="Tool" name="tool" address={address} menu={menus.tool} />
          <Choice label="Finding" name="finding" address={address} menu={menus.finding} />
          <Typed label="Tenant" name="tenant" address={address} hint="All" suggestions={menus.tenant} />
          <TimeFilter address={address} />
        </Filters>
      )}
      <Trouble loaded={loaded} />
      {view && <CoverageNote coverage={view.coverage} />}
      {view?.coverage.runs === 0 && !loaded.problem && <FirstRun />}
      {view && view.coverage.runs > 0 && total === 0 && filtered && <Empty>No run matches.</Empty>}
      {view && total > 0 && <Matches view={view} total={total} address={address} />}
    </>
  );
}

function TimeFilter({ address: { since = "", until } }: { address: Address }): VNode {
  const custom = Boolean(until) || (since !== "" && !Object.hasOwn(AGES, since));
  const choose = (age: string): void => {
    const [dayAgo, now] = [DAY_MS, 0].map((ms) => new Date(Date.now() - ms).toISOString());
    refilter(age === "custom" ? { since: dayAgo, until: now } : { since: age, until: undefined });
  };
  return (
    <>
      <label>
        <span>Time</span>
        <select
          aria-label="Time"
          value={custom ? "custom" : since}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value="">All</option>
          {Object.entries(AGES).map(([age, words]) => (
            <option key={age} value={age}>
              Last {words}
            </option>
          ))}
          <option value="custom">Between…</option>
        </select>
      </label>
      {custom && <Instant label="From (UTC)" name="since" time={since} />}
      {custom && <Instant label="To (UTC)" name="until" time={until ?? ""} />}
    </>
  );
}

function Instant({ label, name, time }: { label: string; name: string; time: string }): VNode {
  return (
    <label class="instant">
      <span>{label}</span>
      <input
        type="datetime-local"
        value={time.slice(0, 16)}
        onChange={(event) => refilter({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

function CoverageNote({ coverage: { runs, readAt, cut, problem } }: { coverage: Coverage }): VNode | null {
  if (problem) return <p class="callout warn">Not all runs could be read. {problem}</p>;
  if (readAt === undefined)
    return (
      <p class="callout info">Reading the store: the figures cover the newest {digits(runs)} runs so far.</p>
    );
  if (cut) {
    return (
      <p class="callout info">
        The console holds the newest {digits(runs)} runs. For older ones, use{" "}
        <code>onceward runs --until</code>.
      </p>
    );
  }
  return Date.now() - readAt < FRESH_MS ? null : (
    <p class="muted">
      The newest runs are live. Older ones were last read <Ago time={readAt} />.
    </p>
  );
}

function Matches({ view, total, address }: { view: RunsView; total: number; address: Address }): VNode {
  const { runs, verdicts, tools, chart } = view;
  const tally = sum(tools);
  const { duplicates, effects, open } = tally;
  return (
    <>
      <dl class="cards tally four">
        <Card name="Runs" value={total} detail={spreadOf(verdicts)} />
        <Card
          name="Duplicates made"
          value={duplicates}
          tone={duplicates > 0 && "bad"}
          detail={`among ${plural(effects, "effect")}`}
        />
        <Card name="Open outcomes" value={open} tone={open > 0 && "warn"} detail="unknown, and not settled" />
        <PreventedCard tally={tally} />
      </dl>
      <div class="halves">
        <Charts chart={chart} />
        <ToolTable tools={tools} size={TOOLS_SHOWN} choose={refilter} />
      </div>
      <section>
        <h2>Newest first</h2>
        <Paged slice={runs} pin={{ from: address["from"] ?? String(runs.items[0]?.startedAt) }}>
          {runs.items.map(({ run, tenant, safety, execution, startedAt, tools }) => {
            const href = hrefOf(addressOf(run));
            return (
              <Row key={href} href={href} label={printable(run.id)} safety={safety} tools={tools}>
                <Ago time={startedAt} />
                {tenant && ` · ${tenant}`}
                {(execution === "failed" || execution === "running") && ` · ${execution}`}
              </Row>
            );
          })}
        </Paged>
      </section>
    </>
  );
}
