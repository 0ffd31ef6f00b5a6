import { onTestFinished } from "vitest";
import { type Script, startScriptedModel } from "../../examples/src/model/server.js";

export * from "../../examples/src/model/server.js";

/** A scripted Chat Completions server on loopback, closed when the test ends. */
export async function startModel(script: Script) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());
  return model;
}
