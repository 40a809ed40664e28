import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { DAY } from "#domain/formats/dates.ts";

const PAT = { name: "Pat Lee", email: "pat.lee@example.com", phone: "712-555-0134" };

let stored;

function newBrowser() {
  stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, value) => stored.set(key, value),
  });
}

async function reload() {
  vi.resetModules();
  return (await import("#widgets/inbox/repeat-id.ts")).repeatId;
}

const idAfterReload = async (answers) => (await reload())(answers);

beforeEach(newBrowser);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a form that is typed again after a reload has the same id, and none of it is stored", async () => {
  const id = z.uuid().parse(await idAfterReload(PAT));
  expect(await idAfterReload({ ...PAT, name: "pat  lee", phone: "(712) 555 0134" })).toBe(id);
  expect([...stored.values()].join()).not.toMatch(/pat|lee/i);
});

test("other answers, another day and another browser each have an id of their own", async () => {
  const ids = [
    await idAfterReload(PAT),
    await idAfterReload({ ...PAT, email: "patlee@example.com" }),
  ];
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + DAY);
  ids.push(await idAfterReload(PAT));
  newBrowser();
  ids.push(await idAfterReload(PAT));
  expect(new Set(ids).size).toBe(4);
});

test("with storage forbidden, a retry on the same page has the same id", async () => {
  vi.stubGlobal("localStorage", undefined);
  const repeatId = await reload();
  expect(await repeatId(PAT)).toBe(await repeatId(PAT));
});
