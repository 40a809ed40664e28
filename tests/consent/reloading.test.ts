import { beforeEach, expect, test, vi } from "vitest";
import { finishLead, swapUnfinishedLead } from "../../src/features/site/sign-up/unfinished-lead.ts";

const ANN = { firstName: "Ann", lastName: "Lee", email: "ann@exmaple.com", phone: "" };
const SIGN_UP = { ...ANN, source: "join_campaign" };
const SIGNATURE = { ...ANN, source: "issue_petition_work" };
const RIGHT = { email: "ann@example.com" };

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (name) => stored.get(name) ?? null,
    setItem: (name, value) => stored.set(name, value),
    removeItem: (name) => stored.delete(name),
  });
  return () => vi.unstubAllGlobals();
});

async function replaces(first, changes) {
  await swapUnfinishedLead(first, "first");
  return (await swapUnfinishedLead({ ...first, ...changes }, "second")).includes("first");
}

test.for([
  [SIGN_UP, RIGHT],
  [SIGN_UP, { ...RIGHT, source: "auth_page", phone: "712-555-0101" }],
  [SIGN_UP, { firstName: "Anne" }],
  [SIGNATURE, RIGHT],
  [SIGNATURE, { lastName: "Leigh" }],
])("after a reload, %j is corrected by %j", async ([first, changes]) => {
  expect(await replaces(first, changes)).toBe(true);
});

test.for([
  [SIGN_UP, { firstName: "Bo", email: "bo@example.com" }],
  [SIGN_UP, { firstName: "Bo", phone: "712-555-0101" }],
  [SIGNATURE, { firstName: "Bo" }],
  [SIGNATURE, { source: "issue_petition_energy" }],
  [SIGNATURE, { source: "join_campaign" }],
])("%j stands beside %j", async ([first, changes]) => {
  expect(await replaces(first, changes)).toBe(false);
});

test("a namesake who is next in line replaces nothing", async () => {
  await swapUnfinishedLead(SIGNATURE, "first");
  finishLead();
  expect(await swapUnfinishedLead({ ...SIGNATURE, ...RIGHT }, "second")).toEqual([]);
});

test("a correction that never arrived leaves the first error to the next one", async () => {
  await replaces(SIGN_UP, RIGHT);
  expect(await swapUnfinishedLead({ ...SIGN_UP, ...RIGHT }, "second")).toEqual(["first"]);
});
