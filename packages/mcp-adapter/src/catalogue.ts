import { within } from "#core";
import { at, isObject, textOrNone } from "#kit";

/** A tool as its server lists or registers it. */
export interface ToolDefinition {
  annotations?: unknown;
  inputSchema?: unknown;
  outputSchema?: unknown;
}

/** Gives one page of `tools/list`. */
export type ListTools = (params: { cursor?: string }) => unknown;

/** How long a call waits for the list, before it goes ahead as a write. */
const LIST_MS = 5000;
/** Ends a list whose cursors go round. */
const MAX_PAGES = 100;

/** What a server has said of its tools. */
export class Catalogue {
  private readonly tools = new Map<string, ToolDefinition>();
  private readonly onListed: (names: string[]) => void;
  private listing: Promise<void> | undefined;

  constructor(onListed: (names: string[]) => void) {
    this.onListed = onListed;
  }

  /** Takes in a page, and gives the cursor of the next. */
  learn(page: unknown, isFirst: boolean): string | undefined {
    const tools = at(page, "tools");
    if (!Array.isArray(tools)) return undefined;
    for (const tool of tools.filter(isObject)) this.tools.set(String(tool.name), tool);
    const cursor = textOrNone(at(page, "nextCursor"));
    if (cursor === undefined && (isFirst || this.listing)) this.onListed([...this.tools.keys()]);
    return cursor;
  }

  forget(): void {
    this.tools.clear();
    this.listing = undefined;
  }

  known(name: string): ToolDefinition {
    return this.tools.get(name) ?? {};
  }

  /** A caller may remember the tools from an earlier connection, so the list is asked for once if it is missing. */
  async find(name: string, list: ListTools): Promise<ToolDefinition> {
    if (!this.tools.has(name)) await (this.listing ??= within(LIST_MS, this.listAll(list)));
    return this.known(name);
  }

  private async listAll(list: ListTools): Promise<void> {
    try {
      let cursor = this.learn(await list({}), true);
      for (let page = 1; cursor !== undefined && page < MAX_PAGES; page++)
        cursor = this.learn(await list({ cursor }), false);
    } catch {
      // The call itself will meet the same fault, and the next one asks again.
      this.listing = undefined;
    }
  }
}
