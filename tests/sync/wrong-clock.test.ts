import { expect, test } from "vitest";
import { localDay } from "#domain/formats/dates.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { backdateSignUp, eventInput } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;

const hoursAgo = (when) => Math.round(Math.abs(Date.now() - Date.parse(when)) / HOUR);

async function phoneWrongBy(errorMs) {
  const phone = await newPhone();
  await backdateSignUp(phone.owner, "30 days");
  phone.device.clock.errorMs = errorMs;
  return phone;
}

test.for([
  ["a day fast", DAY],
  ["a day slow", -DAY],
  ["a year fast", YEAR],
  ["a year slow", -YEAR],
])(
  "a clock that is %s loses and skips nothing, and the dates come out true",
  async ([, errorMs]) => {
    const phone = await phoneWrongBy(errorMs);
    await phone.sync();
    const id = await phone.capture("Ada", { email_consent: true });
    await phone.owner.addContact({ contact_name: "Bo" });
    phone.device.clock.errorMs += 3 * HOUR;

    expect(await phone.sync()).toBeNull();
    expect(await phone.names()).toEqual(["Ada", "Bo"]);
    expect(hoursAgo((await phone.contact(id)).created_at)).toBe(3);
  },
);

test.for([
  ["in the future", YEAR],
  ["before the account existed", -YEAR],
])("a date %s, from a clock since set right, becomes the time of arrival", async ([, errorMs]) => {
  const phone = await phoneWrongBy(errorMs);
  const id = await phone.capture("Ada", { email_consent: true });
  phone.device.clock.errorMs = 0;
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(hoursAgo((await phone.contact(id)).created_at)).toBe(0);
});

test("an event that a wrong clock dated today moves to the real today; a chosen date stays", async () => {
  const phone = await phoneWrongBy(-YEAR);
  const phone_today = localDay(phone.device.now());
  const on = (day) => eventInput({ starts_on: day, ends_on: day, phone_today });
  const [filledIn, chosen] = [on(phone_today), on("2099-07-04")];
  await phone.outbox.record([filledIn, chosen].map((event) => createEvent.intent(event, "Fair")));
  await phone.sync();

  expect(hoursAgo((await phone.db.events.get(filledIn.id)).starts_on)).toBeLessThan(48);
  expect((await phone.db.events.get(chosen.id)).starts_on).toBe("2099-07-04");
});
