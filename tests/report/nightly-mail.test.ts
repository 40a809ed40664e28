import { beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { addDays, formatDate } from "#domain/formats/dates.ts";
import { mondayOf } from "#domain/report/goals.ts";
import { PACE_DAYS } from "#domain/report/pace.ts";
import { reportLetter } from "../../supabase/functions/dispatch-messages/report-letter.ts";
import { backUpForDisaster } from "../support/backups.ts";
import { AT_NIGHT, LATE_EVENING } from "../support/hours.ts";
import { newOrganizer } from "../support/people.ts";
import { recipients, usePostOffice } from "../support/post-office.ts";
import { startSmtp } from "../support/smtp.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf } from "../support/turfs.ts";

const office = usePostOffice();
const query = (statement: string, values?) => office.campaign.query(statement, values);
const addressOf = (person) => person.credentials.email;
const appoint = (counties: string[]) =>
  rpc(staff, "set_organizer", { target_user_id: organizer.id, counties });
const moveTo = ({ PORCHLIGHT_TIME_ZONE }) =>
  query("update private.mail_state set time_zone = $1", [PORCHLIGHT_TIME_ZONE]);
const queueAt = (moment: string) =>
  query("select private.queue_nightly_reports($1::text::timestamptz)", [moment]);

let staff;
let organizer;
let today: string;

/** A supporter at one door for each of `daysAgo`. */
async function canvass(county: string, daysAgo: number[]) {
  const [{ id }] = await query(
    "insert into public.precincts (pctid_txt, name, county) values ($1, $1, $1) returning id",
    [county],
  );
  const turf = await addTurf(
    office.campaign,
    daysAgo.map(() => ["Ada"]),
    id,
  );
  await query(
    `insert into private.visits (id, turf_id, turf_door_id, door_id, voter_id, result, support, visited_by, visited_at)
    select gen_random_uuid(), turf_id, id, door_id, voter_ids[1], 'canvassed', 1, $2,
      now() - ($3::text::jsonb ->> position)::integer * interval '24 hours' - interval '5 hours'
    from private.turf_doors where turf_id = $1`,
    [turf.id, staff.id, JSON.stringify(daysAgo)],
  );
  return turf;
}

beforeAll(async () => {
  await moveTo(LATE_EVENING);
  staff = await office.staff();
  const turf = await canvass("Elm", [0, 0, 1, PACE_DAYS, PACE_DAYS + 1]);
  await canvass("Oak <b>", [0]);
  organizer = await newOrganizer(staff, ["Elm"]);
  await query(
    "insert into private.turf_assignments (turf_id, user_id, assigned_at) values ($1, $2, now() - interval '4 days')",
    [turf.id, organizer.id],
  );
  await query(
    "insert into private.devices (user_id, device, kind, last_synced_at) values ($1, 'one', 'iPhone', now() - interval '3 days')",
    [organizer.id],
  );

  ({ today } = await rpc(staff, "get_goals"));
  await rpc(staff, "set_election_day", { day: addDays(today, 14) });
  const plan = { win_number: 1210, shares: { Elm: 10, "Oak <b>": 1200 } };
  await rpc(staff, "save_win_number", { plan, seen: { win_number: null, shares: {} } });
  const week = { from_week: mondayOf(today), seen: {} };
  await rpc(staff, "save_weekly_goals", { ...week, goals: { doors: 7000 } });
  await rpc(staff, "save_weekly_goals", {
    ...week,
    goals: { doors: 70 },
    organizer_id: organizer.id,
  });
});

beforeEach(async () => {
  await moveTo(LATE_EVENING);
  await appoint(["Elm"]);
  for (const reader of [staff, organizer])
    await rpc(reader, "set_nightly_report", { wanted: true });
  await query("update private.nightly_readers set chosen_at = '2020-01-01'");
  await query("update private.sync_generation set began_at = '2020-01-01'");
});

test("each reader gets their own ground over SMTP, once, with two dispatchers at work", async () => {
  const smtp = await startSmtp();
  const settings = { ...smtp.settings(), ...LATE_EVENING };
  await Promise.all([office.dispatch(settings), office.dispatch(settings)]);
  await office.dispatch(settings);
  expect(smtp.received).toHaveLength(2);
  const [whole, own] = [staff, organizer].map(
    (reader) => smtp.received.find(({ to }) => to[0] === addressOf(reader)).email,
  );

  expect(whole.subject).toBe(`Report for ${formatDate(today)}: 3 doors, 0 calls, 3 supporters`);
  expect(whole.text).toContain("Doors\n  Today: 3 of 1,000\n");
  expect(whole.text).toMatch(/BEHIND PACE\n\n.*we reach 8 supporters.*\n\nAGAINST GOAL/);
  expect(whole.text).toMatch(/Supporters identified\n.*\n.*\n {2}In all: 6 of 1,210\n/);
  expect(whole.text).toMatch(/Oak <b>\n {2}Supporters: 1 of 1,200\n.*Short by: 1,199\n\nElm\n/s);
  expect(whole.html).toContain("Oak &#60;b&#62;");

  expect(own.text).toContain("report for Elm County");
  expect(own.text).toContain("Doors\n  Today: 2 of 10\n");
  expect(own.text).toMatch(/This week: (\d) of 70\n {2}In all: 5 \(\1 of 70\)/);
  expect(own.text).toContain("Elm\n  Supporters: 5 of 10\n  On pace for: 7\n  Short by: 3");
  expect(own.text).toContain("1 phone with turf or a call sheet has not been heard from");
  expect(own.text + own.html).not.toMatch(/Oak|1,2\d\d|7,000/);
});

test("a night has one report across both changes of daylight time, and a late one goes only until noon", async () => {
  await moveTo({ PORCHLIGHT_TIME_ZONE: "America/Chicago" });
  await rpc(organizer, "set_nightly_report", { wanted: false });
  for (const first of ["2026-03-07T18:00Z", "2026-10-31T18:00Z"]) {
    await query(
      `select private.queue_nightly_reports(moment)
      from generate_series($1::text::timestamptz, $1::text::timestamptz + '46 hours', '30 minutes') as moment`,
      [first],
    );
  }
  for (const moment of ["2026-11-11T17:59Z", "2026-11-12T18:00Z"]) await queueAt(moment);
  expect(
    await query(
      `select data ->> 'day' as day, to_char(created_at at time zone 'UTC', 'DD HH24:MI') as at
      from private.messages order by created_at`,
    ),
  ).toEqual([
    { day: "2026-03-07", at: "08 04:00" },
    { day: "2026-03-08", at: "09 03:00" },
    { day: "2026-10-31", at: "01 03:00" },
    { day: "2026-11-01", at: "02 04:00" },
    { day: "2026-11-10", at: "11 17:59" },
  ]);
  expect(await office.dispatch()).toEqual([]);
  expect(new Set((await office.outbox()).map(({ reason }) => reason))).toEqual(
    new Set(["report_is_old"]),
  );
});

test("one that goes after midnight covers the day before", async () => {
  await moveTo(AT_NIGHT);
  const { today } = await rpc(staff, "get_goals");
  const mail = (await office.dispatch(AT_NIGHT)).find(({ to }) => to === addressOf(staff));
  expect(mail.subject).toContain(`${formatDate(addDays(today, -1))}: 3 doors`);
});

test("it waits for a recount to end, and after an hour goes with a warning", async () => {
  await rpc(organizer, "set_nightly_report", { wanted: false });
  await query("select public.fold_tallies(60000)");
  await query(
    "insert into private.work_marks select 'door', md5('a door')::uuid from generate_series(0, 10000)",
  );
  onTestFinished(() => query("delete from private.work_marks where subject = md5('a door')::uuid"));
  expect(await office.dispatch(LATE_EVENING)).toEqual([]);

  const [late] = await query(
    "update private.messages set created_at = created_at - interval '61 minutes' returning id",
  );
  const [{ report }] = await query("select public.write_nightly_report($1) as report", [late.id]);
  expect(reportLetter(report).paragraphs[0]).toContain("these figures may be wrong");
});

test("a retry has nothing of a county that its reader has lost, and none goes to a former organizer", async () => {
  const refusals = { [addressOf(organizer)]: 450 };
  const smtp = await startSmtp(refusals);
  const settings = { ...smtp.settings(), ...LATE_EVENING };
  await office.dispatch(settings);
  await appoint(["Oak <b>"]);
  delete refusals[addressOf(organizer)];
  await office.wait("1 minute");
  await office.dispatch(settings);
  const { text } = smtp.received[1].email;
  expect([text.includes("Oak"), text.includes("Elm")]).toEqual([true, false]);

  await query("delete from private.messages");
  await queueAt("now");
  await appoint([]);
  expect(recipients(await office.dispatch(LATE_EVENING))).toEqual([addressOf(staff)]);
  await query("delete from private.messages where sender = $1", [organizer.id]);
  expect(await office.dispatch(LATE_EVENING)).toEqual([]);
  await expect(rpc(organizer, "set_nightly_report", { wanted: true })).rejects.toThrow(
    "Only staff",
  );
});

test("its link stops the report and no other mail, and asking again brings no second one", async () => {
  const { headers } = (await office.dispatch(LATE_EVENING)).find(
    ({ to }) => to === addressOf(staff),
  );
  const { pathname, search } = new URL(headers["List-Unsubscribe"].slice(1, -1));
  const opened = await office.hear({ path: pathname + search, method: "GET" }, {});
  expect(opened.headers.get("location")).toContain(search);
  expect((await rpc(staff, "get_nightly_report")).is_wanted).toBe(true);

  expect((await office.hear({ path: pathname + search }, {})).status).toBe(200);
  expect(await rpc(staff, "get_nightly_report")).toMatchObject({
    is_wanted: false,
    obstacle: null,
  });
  expect((await rpc(organizer, "get_nightly_report")).is_wanted).toBe(true);
  await rpc(staff, "set_nightly_report", { wanted: true });
  expect(await office.dispatch(LATE_EVENING)).toEqual([]);

  const token = new URLSearchParams(search).get("token");
  await office.call(null, "unsubscribe", { token, isOptedOut: true });
  expect((await rpc(staff, "get_nightly_report")).obstacle).toBe("opted_out");
  await office.call(null, "unsubscribe", { token, isOptedOut: false });
});

test("a restore that knows nothing of tonight's report does not send it again", async () => {
  const restore = await backUpForDisaster(office.campaign);
  expect(await office.dispatch(LATE_EVENING)).toHaveLength(2);
  await restore();
  expect(await office.dispatch(LATE_EVENING)).toEqual([]);
  await query("select private.queue_nightly_reports(now() + interval '24 hours')");
  expect(await office.outbox()).toHaveLength(2);
});
