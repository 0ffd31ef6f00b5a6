import { Argument, Command } from "commander";
import { createGuard } from "onceward";
import { type Framework, FRAMEWORKS, playLostAnswer } from "./scene.js";
import { execute, formatScene } from "./terminal.js";

async function play(framework: Framework, options: { observe?: true; model?: string }): Promise<void> {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: baseURL } = process.env;
  if (options.model && !apiKey) {
    throw new Error("--model needs OPENAI_API_KEY. Set it, or leave --model out to use the scripted model.");
  }
  const guard = createGuard({ store: "memory:", mode: options.observe ? "observe" : "enforce" });
  const model = options.model ? { name: options.model, apiKey, baseURL } : undefined;
  console.log(formatScene(await playLostAnswer(framework, guard, model)));
}

await execute(
  new Command("node examples/dist/support/main.js")
    .description("Runs a support agent against the ticket service, which loses its first answer.")
    .addArgument(new Argument("<framework>", "whose agent to run").choices(Object.keys(FRAMEWORKS)))
    .option("--observe", "only record what the agent does, and let the duplicate through")
    .option("--model <name>", "use a real model, through OPENAI_API_KEY and OPENAI_BASE_URL")
    .action(play),
);
