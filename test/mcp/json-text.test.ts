import fc from "fast-check";
import { expect, test } from "vitest";
import { itemsOf, textAt, withoutMembers, withText } from "../../packages/cli/src/mcp/wire/json-text.js";

const awkward = fc.string({ unit: fc.constantFrom('"', "\\", "{", "}", "[", "]", ",", ":", "a", " ") });
const values = fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 }), fc.dictionary(awkward, fc.array(awkward)));

test("editing JSON as text agrees with editing its value", () => {
  const property = fc.property(
    fc.dictionary(awkward, values),
    awkward,
    values,
    fc.nat(2),
    (given, name, value, indent) => {
      const json = JSON.stringify({ params: given, id: 1 }, null, indent);
      const { params } = JSON.parse(json);
      const [text, items] = [JSON.stringify(value), Object.values(params)];
      const edited = withText(json, ["params", name], text);
      const { [name]: _, ...others } = params;
      expect(JSON.parse(edited)).toEqual({ params: { ...params, [name]: JSON.parse(text) }, id: 1 });
      expect(textAt(edited, "params", name)).toBe(text);
      expect(JSON.parse(withoutMembers(edited, "params", [name]))).toEqual({ params: others, id: 1 });
      expect(itemsOf(JSON.stringify(items, null, indent)).map((item) => JSON.parse(item))).toEqual(items);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
