import { setFormField } from "./body-field.js";

/** Sets a query parameter of a path or a URL that has no fragment, and leaves every other byte as it was. */
export function withParam(address: string, name: string, value: string): string {
  const [base, query] = address.split(/\?(.*)/s);
  return `${base}?${query ? setFormField(query, name, value) : new URLSearchParams([[name, value]]).toString()}`;
}
