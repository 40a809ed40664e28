import { afterAll, beforeEach, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { booked, plannedEvent } from "../support/shifts.ts";

let campaign;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
});

afterAll(() => campaign?.close());

const BLOCKED =
  "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

/** Each from a network of its own, or the rate limit's row would put them in line. */
async function connection(number: number) {
  const visitor = await beginTransaction(campaign.databaseUrl);
  const headers = JSON.stringify({ "cf-connecting-ip": `192.0.2.${number}` });
  await visitor.query("select set_config('request.headers', $1, true)", [headers]);
  await visitor.query("set local role anon");
  return visitor;
}

/** The first is not committed until all the others have begun, and wait. */
async function atOnce(first: string, ...others: string[]) {
  const slow = await connection(0);
  await slow.query(first);
  const done = others.map(async (statement, index) => {
    const visitor = await connection(index + 1);
    await visitor.query(statement);
    await visitor.commit();
  });
  await expect.poll(() => campaign.query(BLOCKED)).toHaveLength(others.length);
  await slow.commit();
  await Promise.all(done);
}

const form = (shiftId: string, name: string) =>
  `select public.send_rsvp(gen_random_uuid(), '{${shiftId}}', '${name}', '${name}@example.com')`;

async function going(shiftId: string) {
  const rows = await campaign.query(
    `select name from private.rsvps join private.guests on guests.id = guest_id
    where shift_id = $1 and status = 'going' order by name`,
    [shiftId],
  );
  return rows.map(({ name }) => name);
}

const guest = (shiftId: string, name: string) =>
  booked(campaign, shiftId, { name, email: `${name}@example.com` });

test("of six who ask for the last place at once, one gets it and five wait", async () => {
  const { shiftId } = await plannedEvent(campaign, { shifts: [{ capacity: 1 }] });
  await atOnce(...["Ana", "Bo", "Cy", "Di", "Ed", "Flo"].map((name) => form(shiftId, name)));
  expect(await going(shiftId)).toEqual(["Ana"]);
  const waiting = "select from private.rsvps where shift_id = $1 and status = 'waiting'";
  expect(await campaign.query(waiting, [shiftId])).toHaveLength(5);
});

test("a place that is being given up goes to the first in line, and not to a newcomer", async () => {
  const { shiftId } = await plannedEvent(campaign, { shifts: [{ capacity: 1 }] });
  const { token } = await guest(shiftId, "Ana");
  await guest(shiftId, "Bo");
  await atOnce(`select public.cancel_by_token('${token}', '${shiftId}')`, form(shiftId, "Cy"));
  expect(await going(shiftId)).toEqual(["Bo"]);
});

test("two who swap shifts at once both get through", async () => {
  const shifts = [{ capacity: 3 }, { capacity: 2 }];
  const [early, late] = (await plannedEvent(campaign, { shifts })).shiftIds;
  const move = ({ token, shift_id }, to: string) =>
    `select public.book_by_token('${token}', '${to}', '${shift_id}')`;
  const [ana, bo] = [await guest(early, "Ana"), await guest(late, "Bo")];
  await atOnce(form(early, "Cy"), move(ana, late), move(bo, early));
  expect([await going(early), await going(late)]).toEqual([["Bo", "Cy"], ["Ana"]]);
});
