import { expect, test } from "vitest";
import { formatOpening } from "#domain/messages/texting-hours.ts";
import { readSettings } from "../../cli/settings.ts";
import { AT_NIGHT } from "../support/hours.ts";
import { newAddress } from "../support/post-office.ts";
import { newNumber, useTexting } from "../support/texting.ts";
import { startTwilio } from "../support/twilio.ts";

const texting = useTexting();
const { office, ask, query, receive, subscribe, announce, dispatch, answer, logged } = texting;

const PAGE = { first_row: 0, row_count: 1 };

test.for([
  ["2026-07-01T07:59:59-05:00", "2026-07-01T08:00-05:00"],
  ["2026-07-01T08:00:00-05:00", "2026-07-01T08:00-05:00"],
  ["2026-07-01T20:59:59-05:00", "2026-07-01T20:59:59-05:00"],
  ["2026-07-01T21:00:00-05:00", "2026-07-02T08:00-05:00"],
  ["2026-12-31T23:59:00-06:00", "2027-01-01T08:00-06:00"],
  // The nights on which the clocks change.
  ["2026-03-07T21:30:00-06:00", "2026-03-08T08:00-05:00"],
  ["2026-10-31T21:30:00-05:00", "2026-11-01T08:00-06:00"],
  ["2026-11-01T01:30:00-06:00", "2026-11-01T08:00-06:00"],
])("in Iowa, a text that is ready at %s goes at %s", async ([ready, goes]) => {
  const [{ at }] = await query(
    "select private.iso_time(private.next_texting_time($1::text::timestamptz, 'America/Chicago')) as at",
    [ready],
  );
  expect(at).toBe(new Date(goes).toISOString());
});

test("the time zone is Iowa's unless it is set, and must be a real one's name", () => {
  expect(readSettings({}).mail.timeZone).toBe("America/Chicago");
  for (const PORCHLIGHT_TIME_ZONE of ["CST", "America/Ames", "-06:00"]) {
    expect(() => readSettings({ PORCHLIGHT_TIME_ZONE })).toThrow("like America/Chicago");
  }
});

test("at night an announcement's texts and an invitation wait, staff see until when, and e-mail goes", async () => {
  const [subscriber, invitee] = [newNumber(), newNumber()];
  await subscribe(subscriber);
  await announce();
  await office.call(texting.staff, "send-sms-invite", { phone: invitee, role: "activist" });
  await office.queue("welcome", newAddress());
  expect(await office.dispatch(AT_NIGHT)).toMatchObject([
    { subject: expect.stringMatching(/^Welcome/) },
  ]);

  const [{ opens_at, time_zone }] = await ask("get_texting_hours");
  expect(formatOpening(opens_at, time_zone)).toMatch(/day at 8:00\sAM/);
  expect(await logged(subscriber)).toMatchObject({ reason: "quiet_hours", next_try_at: opens_at });
  expect(await ask("list_team_invitations", PAGE)).toMatchObject([{ reason: "quiet_hours" }]);
  expect(await ask("list_announcements", PAGE)).toMatchObject([{ waiting_texts: 1 }]);

  expect(await dispatch()).toEqual([invitee, subscriber]);
  expect(await ask("get_texting_hours")).toMatchObject([{ opens_at: null }]);
});

test("a retry waits for the morning too", async () => {
  const [number, busy] = [newNumber(), await startTwilio([429, 20429])];
  await subscribe(number);
  await announce();
  await dispatch({}, busy);
  await office.wait("1 hour");
  expect(await dispatch(AT_NIGHT)).toEqual([]);
  expect(await dispatch()).toEqual([number]);
});

test("when night falls during a batch, the rest of it waits, and then goes once", async () => {
  const numbers = [newNumber(), newNumber(), newNumber()];
  await subscribe(...numbers);
  await announce();
  await query(`create function pg_temp.fall() returns trigger language plpgsql as $$
    begin update private.mail_state set time_zone = '${AT_NIGHT.PORCHLIGHT_TIME_ZONE}' where true; return null; end $$`);
  await query(
    `create trigger fall after update of status on private.messages execute function pg_temp.fall()`,
  );
  const before = await dispatch().finally(() => query("drop trigger fall on private.messages"));
  expect(before).toHaveLength(1);

  await office.wait("1 minute");
  expect([...before, ...(await dispatch())].sort()).toEqual(numbers);
});

test("at night an answer goes only to someone who has written in the last hour", async () => {
  const [awake, asleep] = [newNumber(), newNumber()];
  await receive(asleep, "When is it?");
  await query("update private.replies set received_at = received_at - interval '61 minutes'");
  await receive(awake, "When is it?");
  await answer(asleep);
  await answer(awake);

  expect(await dispatch(AT_NIGHT)).toEqual([awake]);
  expect(await texting.conversation(awake)).toMatchObject({
    is_night: true,
    answer_waits_until: null,
  });
  const { answer_waits_until, texts } = await texting.conversation(asleep);
  expect(Date.parse(answer_waits_until)).toBeGreaterThan(Date.now());
  expect(texts.at(-1)).toMatchObject({ state: "waiting", reason: "quiet_hours" });
  expect(await dispatch()).toEqual([asleep]);
});
