import { expect, test } from "vitest";
import { PhoneDatabase } from "#store/database.ts";
import { assertNotCleared, explainStorageError, markOpened } from "#store/storage-health.ts";
import { emptyStorage } from "../support/phone.ts";

test("storage that the browser cleared under an open app is noticed", async () => {
  const storage = emptyStorage();
  const db = new PhoneDatabase("pat", storage);
  await markOpened(db);
  await assertNotCleared(db);

  await new PhoneDatabase("pat", storage).delete();
  expect(await assertNotCleared(db).catch(explainStorageError)).toMatch(/has cleared/);
});

test.for([
  [{ name: "QuotaExceededError" }, /is full/],
  [{ name: "AbortError", inner: { name: "QuotaExceededError" } }, /is full/],
  [{ name: "UnknownError" }, /did not respond/],
])("the error %j is put in words", ([error, words]) => {
  expect(explainStorageError(error)).toMatch(words);
});
