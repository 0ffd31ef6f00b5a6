import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RunInfo } from "#core";
import { hrefOf, queryOf, useAddress, useWayBack, type Address } from "../address.js";
import { Chip, digits, Title } from "../parts/basics.js";
import type { Actions } from "../report/findings.js";
import { Report } from "../report/report.js";
import { printable, type ConsoleView, type ReportView } from "../shared.js";
import { Updates, useLive } from "./api.js";
import { choicesFor, DecisionDialog, Offers, Propose, type Decision } from "./decision.js";
import { Trouble } from "./notices.js";
import { Queue } from "./queue.js";
import { addressOf, Runs } from "./runs.js";

const QUEUE = { view: "unknown" };

export function Console({ view }: { view: ConsoleView }): VNode {
  const address = useAddress();
  const [updates, setUpdates] = useState({ paused: false, changes: 0 });
  const [decision, propose] = useState<Decision>();
  const [outcome, setOutcome] = useState<string>();
  const close = (done?: string): void => {
    propose(undefined);
    if (!done) return;
    setOutcome(done);
    setUpdates({ ...updates, changes: updates.changes + 1 });
    // The button that opened the dialog is about to go.
    setTimeout(() => document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true }));
  };
  const { run, tenant } = address;
  const list = useWayBack(address, !run);
  const inQueue = list["view"] === QUEUE.view;
  return (
    <Updates.Provider value={updates}>
      <Propose.Provider value={view.readOnly ? undefined : propose}>
        <Bar
          view={view}
          inQueue={inQueue}
          paused={updates.paused}
          toggle={() => setUpdates({ ...updates, paused: !updates.paused })}
        />
        <main>
          {run ? (
            <>
              <nav>
                <a href={hrefOf(list)}>← {inQueue ? "Unknown writes" : "Runs"}</a>
              </nav>
              <Run key={queryOf({ run, tenant })} run={{ id: run, tenant }} address={address} />
            </>
          ) : inQueue ? (
            <Queue address={address} />
          ) : (
            <Runs address={address} />
          )}
        </main>
        {decision && <DecisionDialog decision={decision} onClose={close} />}
        <div aria-live="polite">
          {outcome && (
            <p key={updates.changes} class="toast callout good" onAnimationEnd={() => setOutcome(undefined)}>
              {outcome}
            </p>
          )}
        </div>
      </Propose.Provider>
    </Updates.Provider>
  );
}

interface BarProps {
  view: ConsoleView;
  inQueue: boolean;
  paused: boolean;
  toggle: () => void;
}

function Bar({ view: { store, namespace, readOnly }, inQueue, paused, toggle }: BarProps): VNode {
  const { value: unknown = 0, problem } = useLive<number>("/api/unknown/count");
  const [tone, state] = paused ? ["plain", "Paused"] : problem ? ["bad", "Not connected"] : ["good", "Live"];
  return (
    <header class="bar">
      <p class="brand">Onceward</p>
      <nav aria-label="Console">
        <a href="#" aria-current={inQueue ? undefined : "page"}>
          Runs
        </a>
        <a href={hrefOf(QUEUE)} aria-current={inQueue ? "page" : undefined}>
          Unknown writes {unknown > 0 && <Chip tone="warn">{digits(unknown)}</Chip>}
        </a>
      </nav>
      <p class="store muted">
        <code>{store}</code>
        {namespace !== "default" && <Chip tone="plain">namespace {namespace}</Chip>}
        {readOnly && <Chip tone="info">read-only</Chip>}
      </p>
      <button class={`live ${tone}`} title={paused ? "Resume updates" : "Pause updates"} onClick={toggle}>
        {state}
      </button>
    </header>
  );
}

function Run({ run, address }: { run: RunInfo; address: Address }): VNode {
  const home = addressOf(run);
  const loaded = useLive<ReportView>("/api/report", queryOf(home));
  const title = `Run ${printable(run.id)}`;
  const actions: Actions = (operation) => {
    const { key, tool, attempts } = operation;
    return (
      key && <Offers write={{ key, tool, args: attempts[0]?.args, run }} choices={choicesFor(operation)} />
    );
  };
  const trouble = <Trouble loaded={loaded} />;
  return loaded.value ? (
    <Report report={loaded.value} title={title} address={address} home={home} actions={actions}>
      {trouble}
    </Report>
  ) : (
    <>
      <Title text={title} />
      {trouble}
    </>
  );
}
