import { expect, test } from "vitest";
import { handStepsOf, renderDraft } from "../../scripts/schema/draft-file.ts";
import { draftFileName } from "../../scripts/schema/draft-name.ts";

const STEPS = { before: "-- Why.\nupdate a set b = 1;", after: "delete from c;" };
const DRAFT = renderDraft(STEPS, "drop table d;");
const stepsOf = (sql: string) => handStepsOf({ name: "draft.sql", sql });

test("the steps above and below the drafted part are read back", () => {
  expect(stepsOf(DRAFT)).toEqual(STEPS);
  expect(stepsOf(renderDraft(STEPS, ""))).toEqual(STEPS);
});

test("all of a migration that was written by hand is kept", () => {
  expect(stepsOf("update a set b = 1;\n")).toEqual({ before: "update a set b = 1;", after: "" });
});

test.each([
  ["a step inside the drafted part", DRAFT.replace("drop", "update d set e = 1;\ndrop")],
  ["no first marker", DRAFT.replace(/-- Drafted.*/, "")],
  ["no last marker", DRAFT.replace(/-- End.*/, "")],
  ["two drafted parts", DRAFT + DRAFT],
])("a draft with %s is not overwritten", (_, sql) => {
  expect(() => stepsOf(sql)).toThrow("draft.sql has been edited");
});

const MIGRATIONS = [
  ["20261201000600", "events"],
  ["20270105000000", "lists"],
  ["20270106000000", "yard_signs"],
].map(([version, name]) => ({ version, name, file: `${version}_${name}.sql` }));

const fileFor = (name: string, now = "2027-02-03T04:05:06Z", migrations = MIGRATIONS) =>
  draftFileName(name, migrations, new Date(now));

test("a new draft comes last, even by a clock that is behind", () => {
  expect(fileFor("phone-banks")).toBe("20270203040506_phone_banks.sql");
  expect(fileFor("calls", "2020-01-01")).toBe("20270106000001_calls.sql");
});

test("only the last migration is redone, and never a released one", () => {
  expect(fileFor("yard-signs")).toBe("20270106000000_yard_signs.sql");
  expect(() => fileFor("lists")).toThrow("yard_signs.sql follows");
  expect(() => fileFor("events", undefined, MIGRATIONS.slice(0, 1))).toThrow("has been released");
});

test.each(["", "../up", "Two words"])("“%s” is no name for a migration", (name) => {
  expect(() => fileFor(name)).toThrow("Name the migration");
});
