// Reads and edits valid JSON as text. Parsing it and writing it out again would round its long integers.

interface Part {
  /** Of an object's member. */
  name: string | undefined;
  start: number;
  end: number;
}

/** The index just past the string that opens at `start`. */
function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (json[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

/** Where an object's values, or an array's items, are. */
function partsOf(json: string): Part[] {
  const parts: Part[] = [];
  const marks = /["{}[\],:]/g;
  let [depth, start] = [0, 0];
  let name: string | undefined;
  for (let mark = marks.exec(json); mark; mark = marks.exec(json)) {
    const { 0: char, index } = mark;
    if (char === '"') marks.lastIndex = endOfString(json, index);
    else if (char === "{" || char === "[") {
      if (++depth === 1) start = index + 1;
    } else if (depth > 1) {
      if (char === "}" || char === "]") depth--;
    } else {
      if (char === ":") name = JSON.parse(json.slice(start, index)) as string;
      else if (json.slice(start, index).trim() !== "") parts.push({ name, start, end: index });
      start = index + 1;
    }
  }
  return parts;
}

export function itemsOf(array: string): string[] {
  return partsOf(array).map(({ start, end }) => array.slice(start, end).trim());
}

/** Of two members with one name the last counts, as it does for `JSON.parse`. */
export function textAt(json: string, ...[name, ...rest]: string[]): string | undefined {
  if (name === undefined) return json.trim();
  const part = partsOf(json).findLast((each) => each.name === name);
  return part && textAt(json.slice(part.start, part.end), ...rest);
}

/** With the text `value` at a path. Objects on the way are made where there are none. */
export function withText(json: string, [name, ...rest]: string[], value: string): string {
  if (name === undefined) return value;
  const object = json.trimStart().startsWith("{") ? json : "{}";
  const parts = partsOf(object);
  const part = parts.findLast((each) => each.name === name);
  if (part) {
    const { start, end } = part;
    return object.slice(0, start) + withText(object.slice(start, end), rest, value) + object.slice(end);
  }
  const member = `${JSON.stringify(name)}:${withText("{}", rest, value)}`;
  return `${object.slice(0, object.lastIndexOf("}"))}${parts.length > 0 ? "," : ""}${member}}`;
}

/** Without some members of the object under `name`. */
export function withoutMembers(json: string, name: string, dropped: string[]): string {
  const object = textAt(json, name) ?? "{}";
  const kept = partsOf(object)
    .filter((part) => !dropped.includes(part.name ?? ""))
    .map((part) => `${JSON.stringify(part.name)}:${object.slice(part.start, part.end)}`);
  return withText(json, [name], `{${kept.join(",")}}`);
}
