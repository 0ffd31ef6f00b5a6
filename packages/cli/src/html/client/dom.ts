/// <reference lib="dom" />
import type { Tone } from "../model.js";

export type Child = Node | string | false | undefined;

export const TONES = {
  safe: "good",
  uncertain: "warn",
  unsafe: "bad",
  error: "bad",
  warning: "warn",
  info: "info",
} as const satisfies Record<string, Tone>;

/** Every string becomes a text node: nothing on the page is ever parsed as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const element = h("button", "", label);
  element.addEventListener("click", onClick);
  return element;
}

export function link(href: string, className: string, ...children: Child[]): HTMLAnchorElement {
  return Object.assign(h("a", className, ...children), { href });
}

/** A heading that can take the focus, so that keyboards and screen readers follow a jump. */
export function heading(tag: "h1" | "h2", text: string): HTMLElement {
  return Object.assign(h(tag, "", text), { tabIndex: -1 });
}

export function chip(tone: Tone, text: string): HTMLElement {
  return h("span", `chip ${tone}`, text);
}

export function pairs(className: string, entries: [string, Child][]): HTMLElement {
  const given = entries.filter(([, value]) => value);
  return h(
    "dl",
    className,
    ...given.map(([term, value]) => h("div", "", h("dt", "", term), h("dd", "", value))),
  );
}

export function digits(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Builds `size` items at a time, which keeps the page quick however long the list is. */
export function paged<Item>(
  className: string,
  items: readonly Item[],
  size: number,
  build: (item: Item, index: number) => HTMLElement,
): HTMLElement {
  const list = h("ol", className);
  const more = button("", () => {
    const first = grow();
    (first?.querySelector<HTMLElement>("summary, a") ?? first)?.focus();
  });
  const grow = (): HTMLElement | undefined => {
    const from = list.childElementCount;
    const added = items.slice(from, from + size).map((item, index) => h("li", "", build(item, from + index)));
    list.append(...added);
    const left = items.length - list.childElementCount;
    more.textContent = left > size ? `Show ${size} more of ${digits(left)}` : `Show ${left} more`;
    if (left === 0) more.remove();
    return added[0] && Object.assign(added[0], { tabIndex: -1 });
  };
  more.className = "more";
  const element = h("div", "", list, more);
  grow();
  return element;
}
