import { expect, test } from "vitest";
import { desk, failure, newGuard } from "../core/setup.js";

const SECRET = "Zq7sEcReT9981";
const login = Buffer.from(`ann:${SECRET}`).toString("base64");

async function traced(value: unknown) {
  const guard = newGuard();
  await guard.run("job", () => guard.write("tool", async (_value) => "done")(value));
  return (await guard.report("job")).operations[0]!.attempts[0]!.args;
}

test.each([
  "host=db user=ann password=$ dbname=shop",
  "host=db password = $",
  "Server=db;User Id=ann;Password=$;Encrypt=true",
  "Driver={ODBC};UID=ann;PWD=$",
  "AccountName=shop;AccountKey=$;EndpointSuffix=example.test",
  "jdbc:sqlserver://db:1433;user=ann;password=$;ssl=true",
  "jdbc:postgresql://db/shop?user=ann&password=$&ssl=true",
  "jdbc:oracle:thin:ann/$@db:1521:shop",
  "ann:$@tcp(db:3306)/shop",
  "postgres://ann:$@db/shop",
  "redis://:$@db:6379",
  "smtp://ann@example.test:$@mail.test",
  "PGPASSWORD=$ psql",
  "mysql --password=$ shop",
  "grant_type=password&client_secret=$&scope=all",
  "card[cvc]=$&amount=5",
  "card%5Bnumber%5D=$&amount=5",
  "/login?api_key=$&next=home",
  "curl -H 'Authorization: Bearer $'",
])("the secret in %s is masked, and the rest is kept", async (text) => {
  expect(await traced(text.replace("$", SECRET))).toBe(text.replace("$", "[redacted]"));
});

test.each(
  [
    `password='a b ${SECRET}' host=db`,
    `Server=db;Password=a b ${SECRET};Encrypt=true`,
    `Password=a b ${SECRET};Encrypt=true`,
    `Server=db;PWD={a;${SECRET}}`,
    `host=db password=a&${SECRET} user=ann`,
    `postgres://ann:p@${SECRET}@db/shop`,
    `postgres://ann:p#${SECRET}@db/shop`,
    `Authorization: Basic ${login}`,
    `POST /orders\r\nX-Api-Key: ${SECRET}\r\n`,
    { headers: [{ name: "Authorization", value: SECRET }] },
    { headers: [{ value: SECRET, key: "X-Api-Key" }] },
    { parameters: [{ Name: "DB_PASSWORD", Value: SECRET }] },
    JSON.stringify([{ name: "Cookie", value: SECRET }]),
    JSON.stringify({ dsn: `host=db password=${SECRET}` }),
    {
      password: `a+b ${SECRET}`,
      note: `to=${encodeURIComponent(`a+b ${SECRET}`).toLowerCase().slice(0, 8)}${SECRET}`,
    },
    { password: `a b!${SECRET}`, body: String(new URLSearchParams({ p: `a b!${SECRET}` })) },
    [{ url: new URL(`https://ann:${SECRET}@example.test/`) }],
  ].map((value) => [value]),
)("nothing is left of the secret in %j", async (value) => {
  expect(JSON.stringify(await traced(value))).not.toMatch(new RegExp(`${SECRET}|${login}`));
});

test.each([
  "The Basic plan has basic support",
  "Reset your password: open the settings",
  "if (token === other) max_tokens=5",
  "key=value&password=&user=ann",
  "http://example.test:8080/ann@example.test",
  "http://example.test:8080?to=ann@example.test",
  "100% of a+b",
  { name: "Accept", value: "text/html" },
])("%j is no secret", async (value) => {
  expect(await traced(value)).toEqual(value);
});

test.each([
  ["URL-encoded", ["email"], "jane+1@example.com"],
  ["shorter than is looked for in text", ["email"], "737"],
  ['under "all"', "all", "jane+1@example.com"],
])("a masked value is taken out of a path, and of a child's: %s", async (_, redact, email) => {
  const { guard, service } = await desk({ redact });
  const post = async () =>
    (await fetch(`${service.url}/users/${encodeURIComponent(email)}/notes`, { method: "POST" })).status;
  const child = guard.write("child", post);
  const parent = guard.write("parent", (_user) => post().then(() => child()));
  await guard.run("job", () => parent({ email }));
  const { operations } = await guard.report("job");
  const requests = operations.flatMap(({ attempts }) => attempts[0]!.requests);
  expect(requests.filter(({ method }) => method === "POST").map(({ path }) => path)).toEqual([
    "/users/[redacted]/notes",
    "/users/[redacted]/notes",
  ]);
});

test.each([
  ["an argument", (sparse) => sparse],
  ["a secret", (password) => ({ password })],
])("a huge sparse array is refused as %s without being walked", async (_, place) => {
  let looks = 0;
  const count = (trap) => (array, name) => (looks++, trap(array, name));
  const sparse = new Proxy(Object.assign([], { length: 2 ** 28 }), { has: count(Reflect.has) });
  const guard = newGuard();
  const error = await failure(
    guard.run("job", () => guard.write("tool", async (_value) => 1)(place(sparse))),
  );
  expect(error.code).toBe("IDENTITY_RESOLUTION");
  expect(looks).toBeLessThan(2 ** 20);
});
