import { expect, test } from "vitest";
import { PhoneDatabase } from "#store/database.ts";
import { chooseEvent, chosenEvent } from "#store/event-queries.ts";
import { emptyStorage } from "../support/phone.ts";

test("the chosen event is remembered with its precinct, until it leaves the phone", async () => {
  const storage = emptyStorage();
  const [event, precinct] = [{ id: "fair", precinct_id: "ward" }, { id: "ward" }];
  const db = new PhoneDatabase("pat", storage);
  await db.events.put(event);
  await db.precincts.put(precinct);
  await chooseEvent(db, "fair");

  expect(await chosenEvent(new PhoneDatabase("pat", storage))).toEqual({ event, precinct });
  await db.events.clear();
  expect(await chosenEvent(db)).toBeNull();
});
