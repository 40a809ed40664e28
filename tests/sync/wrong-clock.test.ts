import { expect, test } from "vitest";
import { localDay } from "#domain/formats/dates.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { answer } from "../support/network.ts";
import { backdateSignUp, eventInput } from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;
const TO_1970 = -Date.now() + DAY;

const hoursAgo = (when) => Math.round((Date.now() - new Date(when).getTime()) / HOUR) + 0;

async function phoneWrongBy(errorMs) {
  const phone = await newPhone();
  await backdateSignUp(phone.owner, "30 days");
  phone.device.clock.errorMs = errorMs;
  return phone;
}

/**
 * Plays ten hours on a phone that synced at their start. A step is "save", "relaunch", an hour or
 * more that passes "awake" or "asleep", or a move of the clock.
 */
async function afterTenHours(errorMs: number, steps) {
  let phone = await phoneWrongBy(errorMs - 10 * HOUR);
  const { clock } = phone.device;
  phone.network.always(async (deliver) => {
    const reply = await (await deliver()).json();
    return Response.json({ ...reply, time: reply.time - 10 * HOUR });
  });
  await phone.sync();
  phone.network.mend();

  let saves = 0;
  for (const step of steps) {
    if (step === "save") await phone.capture(`Guest ${++saves}`, { email_consent: true });
    if (step === "relaunch") phone = openApp(phone.device, phone.owner);
    clock.errorMs += (step.awake ?? step.asleep ?? 0) * HOUR + (step.move ?? 0);
    clock.awakeMs += (step.awake ?? 0) * HOUR;
  }
  return phone;
}

const oneHour = { awake: 1 };

test.for([
  ["is a day fast", DAY, [{ asleep: 2 }, "save", { asleep: 5 }, "save", { asleep: 3 }], [8, 3]],
  [
    "is a year slow",
    -YEAR,
    [oneHour, "save", "relaunch", { asleep: 6 }, "save", { asleep: 3 }],
    [9, 3],
  ],
  [
    "is set back",
    0,
    [oneHour, "save", { move: -3 * HOUR }, oneHour, "save", { asleep: 8 }],
    [9, 8],
  ],
  [
    "is set back while the app is shut",
    0,
    [oneHour, "save", { asleep: 2 }, { move: -DAY }, "relaunch", "save", { awake: 7 }],
    [9, 7],
  ],
  ["is set forward", 0, [oneHour, "save", oneHour, { move: DAY }, "save", { asleep: 8 }], [9, 8]],
  [
    "is set forward at the last",
    0,
    [oneHour, "save", oneHour, "save", { awake: 8 }, { move: DAY }],
    [9, 8],
  ],
  [
    "is set back and put right",
    0,
    [
      oneHour,
      "save",
      { move: -DAY },
      oneHour,
      "save",
      { move: DAY },
      oneHour,
      "save",
      { awake: 7 },
    ],
    [9, 8, 7],
  ],
  [
    "is set forward and put right",
    0,
    [
      oneHour,
      "save",
      { move: DAY },
      oneHour,
      "save",
      { move: -DAY },
      oneHour,
      "save",
      { awake: 7 },
    ],
    [9, 8, 7],
  ],
  [
    "wakes in 1970 and is put right",
    0,
    [
      ...[oneHour, "save", { asleep: 4 }, { move: TO_1970 }, "relaunch"],
      ...["save", { asleep: 2 }, "save", { awake: 3 }, { move: -TO_1970 }],
    ],
    [9, 5, 3],
  ],
  [
    "was in 1970 and is put right",
    TO_1970,
    [oneHour, "save", { move: -TO_1970 }, oneHour, "save", { asleep: 8 }],
    [9, 8],
  ],
])("work gets its true time from a clock that %s", async ([, errorMs, steps, expected]) => {
  const phone = await afterTenHours(errorMs, steps);
  const shown = (await phone.db.supporter_contacts.toCollection().sortBy("created_at")).map(
    ({ contact_name }) => contact_name,
  );
  expect(shown).toEqual(await phone.names());

  expect(await phone.sync()).toBeNull();
  const stored = await phone.owner.storedContacts();
  expect(stored.map(({ created_at }) => hoursAgo(created_at))).toEqual(expected);
});

test("a phone that has never synced dates its work by how long ago it was", async () => {
  const phone = await phoneWrongBy(YEAR);
  const id = await phone.capture("Ada");
  phone.device.clock.errorMs += 3 * HOUR;
  await phone.sync();

  expect(hoursAgo((await phone.contact(id)).created_at)).toBe(3);
});

test("work that could not be sent is redated once the server says what time it is", async () => {
  const phone = await afterTenHours(0, [{ awake: 4 }, { move: DAY }]);
  const id = await phone.captureRefused("Ada");
  phone.device.clock.errorMs += 6 * HOUR;
  await phone.sync();

  expect(hoursAgo((await phone.contact(id)).created_at)).toBe(6);
});

test("work that a restore has undone comes back with its time, whatever the clock did since", async () => {
  const phone = await afterTenHours(0, [{ awake: 4 }, { move: DAY }, "save", { awake: 6 }]);
  const { query } = phone.campaign;
  await phone.sync();
  await query("delete from public.supporter_contacts where supporter_id = $1", [phone.owner.id]);
  await query("delete from private.sync_receipts where user_id = $1", [phone.owner.id]);

  phone.device.clock.errorMs += 5 * DAY;
  await phone.capture("Later");
  phone.network.next("sync_push", answer(200, { generation: "restored" }));
  await phone.sync();

  const stored = await phone.owner.storedContacts();
  expect(stored.map(({ created_at }) => hoursAgo(created_at))).toEqual([6, 0]);
});

test("an event that a wrong clock dated today moves to the real today; a chosen date stays", async () => {
  const phone = await phoneWrongBy(-YEAR);
  const phone_today = localDay(phone.device.now());
  const on = (day) => eventInput({ starts_on: day, ends_on: day, phone_today });
  const [filledIn, chosen] = [on(phone_today), on("2099-07-04")];
  await phone.outbox.record([filledIn, chosen].map((event) => createEvent.intent(event, "Fair")));
  await phone.sync();

  expect(Math.abs(hoursAgo((await phone.db.events.get(filledIn.id)).starts_on))).toBeLessThan(48);
  expect((await phone.db.events.get(chosen.id)).starts_on).toBe("2099-07-04");
});
