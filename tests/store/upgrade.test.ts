import { Dexie } from "dexie";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { expect, test } from "vitest";
import { PhoneDatabase } from "#store/database.ts";

test("a phone of 0.1.0 keeps its rows, and pulls them again for the columns that it passed over", async () => {
  const storage = { indexedDB: new IDBFactory(), IDBKeyRange };
  const released = new Dexie("porchlight-pat", storage);
  released.version(1).stores({ pullState: "", precincts: "id, pctid_txt" });
  await released.table("pullState").put({ cursor: { snapshot: "9:9:" }, unconfirmed: {} }, 0);
  await released.table("precincts").put({ id: "ward" });
  released.close();

  const db = new PhoneDatabase("pat", storage);
  expect(await db.pullState.toArray()).toEqual([{ cursor: null, unconfirmed: {} }]);
  expect(await db.precincts.toArray()).toEqual([{ id: "ward" }]);
  db.close();
});
