import { createPostgresConnection } from "@supabase/lite/postgres";
import { expect, onTestFinished, test, vi } from "vitest";
import { trimRequestOverhead } from "#local/request-overhead.ts";
import { createDatabase, skipWithoutPostgres } from "../support/databases.ts";

const rpc = { method: "POST", path: "/rpc/any", requestHeaders: { "user-agent": "A phone" } };
const member = { role: "authenticated", uid: crypto.randomUUID(), jwt: { aal: "aal1" } };

async function connect(context, change = (_connection) => {}) {
  skipWithoutPostgres(context);
  const connection = createPostgresConnection({ url: await createDatabase("migrated") });
  onTestFinished(() => connection.close());
  change(Object.assign(connection, { rlsState: "active" }));
  return connection;
}

/** Each statement that sets something for a request, as the settings that it names. */
async function statementsFor(connection, caller) {
  const executor = Object.getPrototypeOf(connection.kysely.getExecutor());
  const compiling = vi.spyOn(executor, "compileQuery").mockClear();
  await connection.withContext(caller, async () => {}, { rpc });
  return compiling.mock.results
    .map(({ value }) => value.sql.replace(/\$(\d+)/g, (_, at) => `'${value.parameters[at - 1]}'`))
    .filter((text) => !text.includes("statement_timeout"))
    .map((text) => text.match(/set_config\(.*?, true\)/g) ?? [text]);
}

test.for([
  ["a visitor", {}],
  ["a member", { auth: member }],
  ["an upload", { auth: member, storage: { operation: "storage.object.upload" } }],
])(
  "%s gets the settings that lite would give, and no JIT, in two statements",
  async ([, caller], context) => {
    const lites = await statementsFor(await connect(context), caller);
    const ours = await statementsFor(await connect(context, trimRequestOverhead), caller);

    expect(ours.flat().sort()).toEqual([...lites.flat(), "set_config('jit', 'off', true)"].sort());
    expect(ours).toHaveLength(2);
  },
);

test("lite is shown no view that the API does not serve", async (context) => {
  const hasPhoneView = async (connection) =>
    (await connection.introspect()).views.some(({ schema }) => schema === "phone");

  expect(await hasPhoneView(await connect(context))).toBe(true);
  expect(await hasPhoneView(await connect(context, trimRequestOverhead))).toBe(false);
});
