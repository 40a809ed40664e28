import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  contactInput,
  deactivate,
  mutation,
  newStaffMember,
  newSupporter,
} from "../support/people.ts";
import { demoLogin, openDemo } from "./demo.ts";
import { addEveryKindOfRow } from "./every-kind-of-row.ts";
import { releasedPhone, rowsIn } from "./released-phone.ts";
import { RELEASES } from "./releases.ts";
import { problemsWith } from "./row-problems.ts";

let demo;
let logins;

beforeAll(async () => {
  demo = await openDemo();
  const volunteer = await addEveryKindOfRow(demo);
  logins = [...["supporter", "captain", "staff"].map(demoLogin), volunteer.credentials];
});

afterAll(() => demo.close());

/** What goes wrong when new phones of that version pull for each of the four. */
async function problemsOfPhones(version: string) {
  const phones = await Promise.all(logins.map((who) => releasedPhone(version, demo.backend, who)));
  const pages = (await Promise.all(phones.map((phone) => phone.pull()))).flat();
  return Object.entries(phones[0].parsers.syncedTables).flatMap(([table, { parse }]) =>
    problemsWith(table, parse, rowsIn(pages, table)),
  );
}

describe.each(RELEASES)("a phone of %s", (version) => {
  const phoneOf = (login) => releasedPhone(version, demo.backend, login);

  test("reads every synced table, and finds every field filled in some row", async () => {
    expect(await problemsOfPhones(version)).toEqual([]);
  });

  test("reads each answer to a push", async () => {
    const { push, parsers } = await phoneOf((await newSupporter(demo)).credentials);
    const alike = [1, 2, 3].map(() => mutation("contact.add", contactInput()));
    const nameless = mutation("contact.add", contactInput({ contact_name: "" }));
    const behind = mutation("contact.undo", { id: nameless.input.id }, { after: [nameless.id] });
    const later = mutation("contact.add", {}, { version: 999 });

    const reply = await push([...alike, nameless, behind, later]);

    expect(parsers.pushResultsSchema.parse(reply)).toEqual([
      ...alike.map(({ id }) => ({ id, status: "applied" })),
      { id: nameless.id, status: "refused", reason: expect.any(String) },
      { id: behind.id, status: "held" },
      { id: later.id, status: "unknown" },
    ]);
    const afterRestore = await push(alike, "another");
    expect(parsers.otherGenerationSchema.parse(afterRestore)).toEqual({ generation: "first" });
  });

  test("follows its cursor through pages, a deletion and a deactivation", async () => {
    const owner = await newSupporter(demo);
    const id = await owner.addContact();
    const { pull } = await phoneOf(owner.credentials);

    const pages = await pull(100);
    expect(pages.length).toBeGreaterThan(1);
    expect(rowsIn(pages, "supporter_contacts")).toMatchObject([{ id }]);

    await owner.attempt("contact.delete", { id });
    expect(await pull()).toMatchObject([{ changes: { supporter_contacts: { gone: [id] } } }]);

    await deactivate(await newStaffMember(demo), owner).throwOnError();
    expect(await pull()).toMatchObject([{ deactivated: true }]);
  });
});

/** Until the test ends, the view sends `expression` for that column. With none, it lacks the column. */
async function changeView(table: string, column: string, expression: string | null) {
  const view = `phone.${table}`;
  await demo.query(`alter view ${view} rename ${column} to was`);
  await demo.query(`alter view ${view} rename to original`);
  await demo.query(`
    create view ${view} with (security_invoker) as
    select * ${expression ? `, ${expression} as ${column}` : ""} from phone.original`);
  await demo.query(`grant select on ${view} to authenticated`);
  onTestFinished(async () => {
    await demo.query(`drop view ${view}`);
    await demo.query(`alter view phone.original rename to ${table}`);
    await demo.query(`alter view ${view} rename was to ${column}`);
  });
}

test.each([
  ["drops a column", "events", "location", null, ": invalid_type"],
  ["drops an optional one", "supporter_contacts", "helper_name", null, " is never filled"],
  ["retypes one", "turfs", "door_count", "was::text", ": invalid_type"],
  ["sends a new value", "visits", "result", "replace(was, 'moved', 'away')", ": invalid_value"],
  ["sends a longer text", "visits", "note", "repeat(was, 50)", ": custom"],
])("a view that %s is caught", async (_, table, column, expression, problem) => {
  await changeView(table, column, expression);
  expect(await problemsOfPhones("0.1.0")).toEqual([`${table}.${column}${problem}`]);
});
