import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { holdWhileOpen, isHeld, withLock } from "#browser/locks.ts";
import { currentHoldup } from "#browser/long-waits.ts";
import { PhoneDatabase } from "#store/database.ts";
import { settlingDoubt } from "#store/storage-health.ts";
import { StoredDraft } from "#store/stored-draft.ts";

const page = vi.hoisted(() => new EventTarget());
vi.mock("#browser/page-stay.ts", async (original) => {
  const { PageStay } = await original();
  return { pageStay: new PageStay(page) };
});

const leave = () => page.dispatchEvent(new Event("pagehide"));
const comeBack = () => page.dispatchEvent(new Event("pageshow"));
const forever = () => new Promise(() => undefined);
const aMoment = () => new Promise((resolve) => setImmediate(resolve));

/** Like an older Safari's: a lock is held until its work ends, whatever the page does. */
function webLocks() {
  const lines = new Map();
  const held = new Set();
  return {
    query: async () => ({ held: [...held].map((name) => ({ name })) }),
    request(name, { signal }, work) {
      return new Promise((resolve, reject) => {
        const giveUp = () => reject(signal.reason);
        signal?.addEventListener("abort", giveUp);
        const turn = async () => {
          if (signal?.aborted) return;
          signal?.removeEventListener("abort", giveUp);
          held.add(name);
          resolve(await work());
          held.delete(name);
        };
        lines.set(name, Promise.resolve(lines.get(name)).then(turn));
      });
    },
  };
}

let db;

beforeEach(async () => {
  vi.stubGlobal("navigator", { locks: webLocks() });
  const items = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  });
  vi.stubGlobal("indexedDB", new IDBFactory());
  db = new PhoneDatabase("pat", { IDBKeyRange });
  await db.open();
});

afterEach(() => {
  comeBack();
  vi.useRealTimers();
});

test("a page that is left gives up its lock, and work that was waiting runs once it is back", async () => {
  void withLock("sync", forever);
  const work = vi.fn(async () => "done");
  const waiting = withLock("sync", work);
  await aMoment();
  expect(await isHeld("sync")).toBe(true);

  leave();
  await aMoment();
  expect(await isHeld("sync")).toBe(false);
  expect(work).not.toHaveBeenCalled();

  comeBack();
  expect(await waiting).toBe("done");
  expect(work).toHaveBeenCalledOnce();
});

test("a long wait for another tab's lock is told, until it ends", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  let release;
  void navigator.locks.request("sync", {}, () => new Promise((resolve) => (release = resolve)));
  const waiting = withLock("sync", async () => undefined);
  await aMoment();
  vi.advanceTimersByTime(29_000);
  expect(currentHoldup()).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(currentHoldup()).toBe("another-tab");

  release();
  await waiting;
  expect(currentHoldup()).toBeUndefined();
});

test("a shared device's tab shows that it is open again when it comes back", async () => {
  holdWhileOpen("mark");
  await aMoment();
  leave();
  await aMoment();
  expect(await isHeld("mark")).toBe(false);
  comeBack();
  await aMoment();
  expect(await isHeld("mark")).toBe(true);
});

test("a save that the page leaves fails whole", async () => {
  const saving = db.transaction("rw", db.tables, async () => {
    await db.settings.put("half", "save");
    leave();
  });
  await expect(saving).rejects.toThrow();
  comeBack();
  expect(await db.settings.get("save")).toBeUndefined();
});

async function typeAndLeave() {
  const draft = new StoredDraft(db, "capture");
  await draft.write({ name: "Pa" });
  const typed = draft.write({ name: "Pat" });
  leave();
  await typed;
  comeBack();
  expect(await db.drafts.get("capture")).toEqual({ name: "Pa" });
  return draft;
}

test("the last keystroke reaches the next page, and does not come back once that has saved it", async () => {
  const behindBack = await typeAndLeave();
  const next = new StoredDraft(db, "capture");
  expect(await next.read()).toEqual({ name: "Pat" });
  expect(await db.drafts.get("capture")).toEqual({ name: "Pat" });

  await next.saveBy((remove) => remove());
  expect(await behindBack.read()).toBeNull();
});

test("the last keystroke does not bring back a draft that another tab has saved", async () => {
  const draft = await typeAndLeave();
  await db.drafts.delete("capture");
  expect(await draft.read()).toBeNull();
});

test("nothing is written while the page is away", async () => {
  const other = new PhoneDatabase("pat", { indexedDB, IDBKeyRange });
  await other.open();
  leave();
  const written = db.settings.put("late", "note");
  for (let look = 0; look < 5; look++) expect(await other.settings.get("note")).toBeUndefined();

  comeBack();
  await written;
  expect(await other.settings.get("note")).toBe("late");
});

test("a connection that the browser has lost is replaced", async () => {
  const lost = db.backendDB();
  const transaction = lost.transaction("settings", "readwrite");
  transaction._abort("UnknownError");
  await new Promise((resolve) => transaction.addEventListener("abort", resolve));

  await db.settings.put("again", "note");
  expect(db.backendDB()).not.toBe(lost);
});

test("a save is reported as the disk has it, when the connection is lost during its commit", async () => {
  const lost = new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  await settlingDoubt(db, (stamp) => stamp().then(() => Promise.reject(lost)));
  await expect(settlingDoubt(db, () => Promise.reject(lost))).rejects.toBe(lost);
});
