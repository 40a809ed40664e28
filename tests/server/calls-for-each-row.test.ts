import postgres from "postgres";
import { afterAll, beforeEach, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { settingClaims } from "../support/sessions.ts";

const CONTACTS = 60;

/** Their answers do not depend on the row, and each costs several queries. */
const COSTLY = ["can", "granted_precincts", "current_precinct", "current_precincts"];

let campaign;
let staff;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  if (campaign) return;
  campaign = await openCampaign("PostgreSQL");
  staff = await newStaffMember(campaign);
  const owner = await newSupporter(campaign);
  await campaign.query(`
    with precinct as (
      insert into public.precincts (pctid_txt, name, county) values ('one', 'Ward 1', 'Clay') returning id
    )
    insert into public.supporter_contacts (supporter_id, precinct_id, is_personal, contact_name, contact_email)
    select '${owner.id}', id, true, 'Pat Lee', n || '@example.com'
    from precinct, generate_series(1, ${CONTACTS}) as n`);
  await campaign.query("update public.supporter_contacts set contact_name = 'Pat Li'");
  await campaign.query(`
    insert into public.contact_outreach (id, contact_id, kind, created_at)
    select gen_random_uuid(), id, 'call', now() from public.supporter_contacts`);
  await campaign.query("analyze");
});

afterAll(() => campaign?.close());

test.for([
  "select contacts::integer as count from public.preview_precinct_invites(array(select id from public.precincts))",
  "select count(*)::integer from public.supporter_contacts",
  "select count(*)::integer from public.contact_history",
  "select count(*)::integer from public.contact_outreach",
])(
  "no costly function is called for each contact in: %s",
  async (statement, { onTestFinished }) => {
    // A new connection, whose counts start at zero.
    const sql = postgres(campaign.databaseUrl, { max: 1 });
    onTestFinished(() => sql.end());
    await sql.begin(async (transaction) => {
      await transaction`set local track_functions = 'all'`;
      await transaction.unsafe(settingClaims(staff));
      await transaction`set local role authenticated`;
      expect(await transaction.unsafe(statement)).toEqual([{ count: CONTACTS }]);

      const calls = await transaction`
      select funcname, calls::integer from pg_stat_xact_user_functions where funcname in ${sql(COSTLY)}`;
      expect(calls).not.toHaveLength(0);
      expect(calls.filter((each) => each.calls >= CONTACTS / 2)).toEqual([]);
    });
  },
);
