import { beforeAll, expect, test } from "vitest";
import { queryAs } from "../support/as-person.ts";
import { apiClient, contactInput, mutation, newSupporter } from "../support/people.ts";

let person;

beforeAll(async () => {
  person = await newSupporter();
});

const push = (mutations) => person.api.rpc("sync_push", { mutations });
const add = (fields = {}) => mutation("contact.add", contactInput(fields));

test.for([
  ["sync_push", { mutations: [] }, "'[]'"],
  ["sync_pull", { tables: ["events"] }, "'{events}'"],
])("%s raises without a user, rather than answer with nothing", async ([name, body, argument]) => {
  const visitor = await apiClient(person.campaign);
  expect(await visitor.rpc(name, body)).toMatchObject({ data: null, status: 401 });

  const nobody = { ...person, id: "" };
  await expect(queryAs(nobody, `select public.${name}(${argument})`)).rejects.toThrow("Sign in");
});

test.for([
  ["more than 1,000 mutations", () => Array.from({ length: 1001 }, () => add())],
  ["more than 2 MB", () => [add(), add({ notes: "x".repeat(2_000_000) })]],
])("a batch of %s is refused whole", async ([, batch]) => {
  expect((await push(batch())).status).toBe(413);
  expect(await person.storedContacts()).toEqual([]);
});

test("the database refuses an oversized batch itself, where no gateway does", async () => {
  const batch = JSON.stringify([add({ notes: "x".repeat(2_000_000) })]);
  const pushing = queryAs(person, "select public.sync_push($1::text::jsonb)", [batch]);
  await expect(pushing).rejects.toMatchObject({ code: "PT413" });
});

test.for([[null], [{}], [[1]], [[{ name: "contact.add", version: 1 }]]])(
  "%j is no batch, and gets a 400",
  async ([batch]) => expect((await push(batch)).status).toBe(400),
);

test("an unreadable mutation is refused by itself", async () => {
  const results = await (await newSupporter()).push(
    add({ id: "not an id" }),
    add({ contact_name: null }),
    add({ consents: "yes" }),
    { ...add(), id: "not an id" },
    mutation("contact.add", null),
    add(),
  );
  expect(results.map(({ status }) => status)).toEqual([...Array(5).fill("refused"), "applied"]);
});

test("a mutation's name reaches handlers and nothing else", async () => {
  const odd = ["private.refuse", 'x"; select 1; --', "", "é".repeat(200)];
  const results = await person.push(...odd.map((name) => mutation(name, {})));
  expect(results.map(({ status }) => status)).toEqual(odd.map(() => "unknown"));
});

test("a pull ignores tables that phones do not keep", async () => {
  const tables = ["contact_history", "auth.users", 'x"; select 1; --'];
  const { data } = await person.api.rpc("sync_pull", { tables });
  expect(data).toMatchObject({ afresh: [], more: false });
  expect(data.changes).toEqual({});
});
