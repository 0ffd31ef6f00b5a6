import { button, counted, digits, h } from "./dom.js";

export interface Filtering<Item> {
  noun: string;
  items: readonly Item[];
  /** Each menu's label, and the values of it that an item has. */
  menus: Record<string, (item: Item) => string[]>;
  /** What a search looks through. */
  textOf(item: Item): string;
  placeholder: string;
  list(matches: Item[]): HTMLElement;
}

export interface Filtered {
  element: HTMLElement;
  /** Sets the named menus, and clears the other filters. */
  choose(choices: Record<string, string | undefined>): void;
}

export function filtered<Item>(filtering: Filtering<Item>): Filtered {
  const { noun, items, placeholder } = filtering;
  const menus = Object.entries(filtering.menus).map(([label, valuesOf]) => ({
    label,
    valuesOf,
    select: menuOf(items.flatMap((item) => [...new Set(valuesOf(item))])),
  }));
  const search = Object.assign(h("input", ""), { type: "search", placeholder });
  const status = Object.assign(h("p", "muted"), { role: "status" });
  const results = h("div", "");
  const clear = button("Clear filters", () => {
    choose({});
    menus[0]?.select.focus();
  });
  let texts: string[] | undefined;

  const update = (): void => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length > 0) texts ??= items.map((item) => filtering.textOf(item).toLowerCase());
    const chosen = menus.flatMap(({ select, valuesOf }) =>
      select.selectedIndex > 0 ? [{ value: select.value, valuesOf }] : [],
    );
    const matches = items.filter(
      (item, index) =>
        chosen.every(({ value, valuesOf }) => valuesOf(item).includes(value)) &&
        words.every((word) => texts?.[index]?.includes(word)),
    );
    clear.hidden = chosen.length + words.length === 0;
    status.textContent = (clear.hidden ? "" : `${digits(matches.length)} of `) + counted(items.length, noun);
    results.replaceChildren(
      matches.length > 0 ? filtering.list(matches) : h("p", "empty", `No ${noun} matches.`),
    );
  };
  const choose = (choices: Record<string, string | undefined>): void => {
    for (const { label, select } of menus) select.value = choices[label] ?? "";
    search.value = "";
    update();
  };

  const controls = h(
    "div",
    "filters",
    ...menus.map(({ label, select }) => field(label, select)),
    field("Search", search),
    h("div", "found", status, clear),
  );
  controls.addEventListener("input", update);
  update();
  return { element: h("div", "", controls, results), choose };
}

function field(label: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = label;
  return h("label", "", h("span", "", label), control);
}

function menuOf(values: string[]): HTMLSelectElement {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const options = [...counts]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([value, count]) => new Option(`${value} (${digits(count)})`, value));
  return h("select", "", new Option("All", ""), ...options);
}
