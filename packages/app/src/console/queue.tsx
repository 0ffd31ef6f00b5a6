import type { VNode } from "preact";
import { hrefOf, queryOf, type Address } from "../address.js";
import { Call, Empty, Title } from "../parts/basics.js";
import { Choice, Filters, Typed } from "../parts/filters.js";
import { Paged } from "../parts/paging.js";
import { Attempts } from "../report/attempts.js";
import { plural, printable, timestamp, type QueueEntry, type QueueView } from "../shared.js";
import { useLive } from "./api.js";
import { choicesFor, Offers } from "./decision.js";
import { Ago, Trouble } from "./notices.js";
import { addressOf } from "./runs.js";

export function Queue({ address }: { address: Address }): VNode {
  const { tool, tenant, page } = address;
  const loaded = useLive<QueueView>("/api/unknown", queryOf({ tool, tenant, page }));
  const { unknown, menus, settled = [] } = loaded.value ?? {};
  return (
    <>
      <Title text="Unknown writes" />
      <p class="muted">
        Each may or may not have happened. Look in the service itself, then say what you found. Oldest first.
      </p>
      <Filters
        address={address}
        names={["tool", "tenant"]}
        found={unknown ? plural(unknown.total, "write") : ""}
      >
        <Choice label="Tool" name="tool" address={address} menu={menus?.tool ?? []} />
        <Typed label="Tenant" name="tenant" address={address} hint="All" suggestions={menus?.tenant ?? []} />
      </Filters>
      <Trouble loaded={loaded} />
      {unknown?.total === 0 && (
        <Empty>{tool || tenant ? "No unknown write matches." : "No write has an unknown outcome."}</Empty>
      )}
      {unknown && (
        <Paged slice={unknown}>
          {unknown.items.map((entry) => (
            <Unknown key={entry.key} entry={entry} />
          ))}
        </Paged>
      )}
      {settled.length > 0 && (
        <section>
          <h2>Settled in this console</h2>
          <ol class="rows">
            {settled.map((entry) => (
              <Settled key={entry.key} entry={entry} />
            ))}
          </ol>
        </section>
      )}
    </>
  );
}

function Unknown({ entry }: { entry: QueueEntry }): VNode {
  const { tool, since, args, operation } = entry;
  // The arguments stand above the attempts, so only others are worth showing there.
  const attempts = operation?.attempts.map((attempt) =>
    attempt.args === args ? { ...attempt, args: undefined } : attempt,
  );
  return (
    <li class="entry">
      <p class="muted">
        <RunLink entry={entry} /> · unknown since {timestamp(since)}, <Ago time={since} />
      </p>
      <Call tool={tool} args={args} />
      {attempts ? (
        <Attempts attempts={attempts} />
      ) : (
        <p class="muted">Its run's trace has lost its attempts.</p>
      )}
      <Offers write={entry} choices={["success", "failed"]} />
    </li>
  );
}

function Settled({ entry }: { entry: QueueEntry }): VNode {
  const { tool, args, operation } = entry;
  return (
    <li class="entry">
      <p class="muted">
        <RunLink entry={entry} />
      </p>
      <Call tool={tool} args={args} />
      {operation?.settled && <p class="callout info">{operation.settled}</p>}
      <Offers write={entry} choices={operation ? choicesFor(operation) : []} />
    </li>
  );
}

function RunLink({ entry: { run, key } }: { entry: QueueEntry }): VNode {
  return (
    <>
      <a href={hrefOf({ ...addressOf(run), op: key })}>Run {printable(run.id)}</a>
      {run.tenant && ` · ${printable(run.tenant)}`}
    </>
  );
}
