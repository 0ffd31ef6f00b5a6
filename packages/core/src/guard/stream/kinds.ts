import { hasMethod } from "../../base/values.js";

// Kinds are told by shape: servers replace the global `Response`, and no framework is imported.

/** `"result"` is what a framework returns: an object that offers its stream in several forms. */
export type StreamKind = "response" | "web" | "node" | "iterator" | "result";

export function kindOf(value: unknown): StreamKind | undefined {
  try {
    return typeof value === "object" && value !== null ? kindOfObject(value) : undefined;
  } catch {
    // A strict proxy throws when it is asked for a field that it lacks.
    return undefined;
  }
}

function kindOfObject(value: object): StreamKind | undefined {
  if ("fullStream" in value) return "result";
  if (hasMethod(value, "getReader")) return "web";
  if (hasMethod(value, "arrayBuffer") && "bodyUsed" in value && "status" in value) return "response";
  if (!hasMethod(value, Symbol.asyncIterator))
    return hasMethod(Reflect.get(value, "stream"), Symbol.asyncIterator) ? "result" : undefined;
  if (hasMethod(value, "pipe") && hasMethod(value, "_read")) return "node";
  return hasMethod(value, "next") ? "iterator" : "result";
}

/** Whether `value` is surely still to be read. A response is so only if it says that it holds events. */
export function isStreaming(value: unknown): boolean {
  const kind = kindOf(value);
  if (kind !== "response") return kind !== undefined;
  return (value as Partial<Response>).headers?.get("content-type")?.startsWith("text/event-stream") === true;
}
