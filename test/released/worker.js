// A queue worker. It is run from two projects, so that "onceward" is the released package in one and ours in the other.
import { createGuard } from "onceward";
import { provider } from "onceward/providers";

const [store, url, jobs] = process.argv.slice(2);
const guard = createGuard({ store });

async function create({ title }) {
  const response = await fetch(`${url}/tickets`, { method: "POST", body: JSON.stringify({ title }) });
  return response.json();
}

const tools = {
  keyed: guard.write("keyed", create, { effects: "http", providers: [provider({ baseUrl: url })] }),
  plain: guard.write("plain", create),
  named: guard.write("named", create, { identity: ({ title }) => title }),
};

await guard.ready();
process.send("ready");
process.once("message", async () => {
  const answers = {};
  for (let job = 0; job < Number(jobs); job++) {
    for (const [name, tool] of Object.entries(tools)) {
      const call = () => tool({ title: `${name} ${job}` });
      const outcome = guard.run(`job-${job}`, () => call().catch(call));
      answers[`${name} ${job}`] = await outcome.then(
        ({ id }) => id,
        ({ code }) => code,
      );
    }
  }
  await guard.close();
  process.send(answers, () => process.disconnect());
});
