import type { RunSummary, Safety } from "../formats/report.js";
import { buildReport } from "../report/build.js";
import type { Driver, RunHead } from "../stores/driver.js";
import { nextTurn } from "../stores/timers.js";
import { readEvidence } from "./evidence.js";
import { abridged, type Home, homeFrom, TALLIED } from "./home.js";

/** Traces that are read at once, and between two turns of the event loop. */
const BATCH = 16;
/** About 500 bytes each. */
const MAX_VERDICTS = 250_000;
const MAX_HOMES = 256;

export interface Verdict {
  safety: Safety;
  /** A `RunSummary` as JSON, which is compact, and which no caller can change. */
  summary: string;
}

interface KeptVerdict extends Verdict {
  revision: string;
  /** The other runs whose traces it rests on, each with its revision. */
  homes: [string, string | undefined][] | undefined;
}

interface KeptHome {
  revision: string | undefined;
  home: Home;
}

/**
 * The verdicts that listings have worked out, each with the revisions of the traces that it came from.
 *
 * They live in this process, so they cannot outlast the rules that made them, and a listing writes nothing.
 * A revision is always read before its trace: an event that lands between the two only makes a verdict look stale.
 */
export class Verdicts {
  private readonly verdicts = new Map<string, KeptVerdict>();
  private readonly homes = new Map<string, KeptHome>();

  constructor(
    readonly driver: Driver,
    private readonly namespace: string,
  ) {}

  /** The verdict on each of the runs that still exists, in their order, a batch at a time. */
  async *on(heads: RunHead[]): AsyncGenerator<[RunHead, Verdict][]> {
    const revisions = await this.revisionsFor(heads);
    const reading = new Map<string, Promise<KeptHome>>();
    const homeOf = (handle: string): Promise<KeptHome> => {
      const home = reading.get(handle) ?? this.readHome(handle);
      reading.set(handle, home);
      return home;
    };
    for (let from = 0; from < heads.length; from += BATCH) {
      const batch = heads.slice(from, from + BATCH);
      let verdicts: (Verdict | undefined)[] = batch.map(({ id }) => this.current(id, revisions));
      if (verdicts.includes(undefined)) {
        const kept = verdicts;
        verdicts = await Promise.all(
          batch.map(async ({ id }, index) => kept[index] ?? this.judge(id, revisions.get(id), homeOf)),
        );
        await nextTurn();
      }
      yield batch.flatMap((head, index): [RunHead, Verdict][] =>
        verdicts[index] ? [[head, verdicts[index]]] : [],
      );
    }
  }

  private async revisionsFor(heads: RunHead[]): Promise<Map<string, string>> {
    const homes = new Set<string>();
    for (const { id } of heads) this.verdicts.get(id)?.homes?.forEach(([handle]) => homes.add(handle));
    const ids = [...heads.map(({ id }) => id), ...homes];
    const revisions = new Map<string, string>();
    const answered = await this.driver.revisions(this.namespace, ids);
    answered.forEach((revision, index) => revisions.set(ids[index] ?? "", revision));
    return revisions;
  }

  private current(id: string, revisions: Map<string, string>): Verdict | undefined {
    const kept = this.verdicts.get(id);
    if (!kept || kept.revision !== revisions.get(id)) return undefined;
    return kept.homes?.some(([handle, revision]) => revision !== revisions.get(handle)) ? undefined : kept;
  }

  private async judge(
    id: string,
    revision: string | undefined,
    homeOf: (handle: string) => Promise<KeptHome>,
  ): Promise<Verdict | undefined> {
    let homes: KeptVerdict["homes"];
    const evidence = await readEvidence(this.driver, this.namespace, id, {
      async homeOf(handle) {
        const kept = await homeOf(handle);
        (homes ??= []).push([handle, kept.revision]);
        return kept.home;
      },
    });
    if (!evidence) return undefined;
    const { findings: _findings, operations: _operations, ...brief } = buildReport(evidence);
    for (const name of TALLIED) brief.counts[name] += evidence.omitted[name];
    const [{ safety }, summary] = [brief, JSON.stringify(brief satisfies RunSummary)];
    // A lease lapses, or is renewed, without an event.
    if (!revision || evidence.restsOnLease) this.verdicts.delete(id);
    else keep(this.verdicts, id, { safety, summary, revision, homes }, MAX_VERDICTS);
    return { safety, summary };
  }

  private async readHome(handle: string): Promise<KeptHome> {
    const [revision] = await this.driver.revisions(this.namespace, [handle]);
    const kept = this.homes.get(handle);
    if (revision && kept?.revision === revision) return kept;
    const home = abridged(homeFrom((await this.driver.trace(this.namespace, handle)).events));
    keep(this.homes, handle, { revision, home }, MAX_HOMES);
    return { revision, home };
  }
}

/** A full map starts again, which also lets go of the runs that have expired. */
function keep<Value>(map: Map<string, Value>, name: string, value: Value, most: number): void {
  if (map.size >= most && !map.has(name)) map.clear();
  map.set(name, value);
}
