import { afterAll, beforeEach, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";

let campaign;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
});

afterAll(() => campaign?.close());

const ARRIVALS = {
  event: `insert into public.events (id, event_type, location, starts_on, ends_on)
    values ($1, 'Rally', 'The square', current_date, current_date)`,
  "sign-up": `select public.add_booth_sign_up(jsonb_build_object(
    'id', gen_random_uuid(), 'event_id', $1::text, 'contact_name', 'Ana', 'address', 'Here'))`,
};

const WAITING =
  "select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'";

test.each([
  ["event", "sign-up"],
  ["sign-up", "event"],
])("the credit holds when the %s is being stored as the %s arrives", async (first, second) => {
  const id = crypto.randomUUID();
  const slow = await beginTransaction(campaign.databaseUrl);
  const other = await beginTransaction(campaign.databaseUrl);
  await slow.query(ARRIVALS[first], [id]);
  const arrived = other.query(ARRIVALS[second], [id]).then(other.commit);
  await expect.poll(() => campaign.query(WAITING)).toHaveLength(1);
  await slow.commit();
  await arrived;

  const credited = "select source from public.supporter_contacts where event_id = $1";
  expect(await campaign.query(credited, [id])).toEqual([{ source: "Event: Rally - The square" }]);
});
