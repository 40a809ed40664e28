import type { Sql } from "postgres";
import { type Account, newAccount } from "../e2e/support/account.ts";
import { onPostgres, type PostgresServer } from "./on-postgres.ts";
import { tallied } from "./tallied.ts";

const SUPPORTERS = 5000;
const EVENTS = 300;

export type LargeCampaign = PostgresServer & {
  staff: Account;
  /** The staff member's access token, for `server.api`. */
  token: string;
};

/** Everyone is made up. A tenth of the contacts have joined, and three more tenths were invited. */
export async function fillContacts(sql: Sql, contacts: number): Promise<void> {
  await sql.unsafe(`
    insert into auth.users (id, email, raw_user_meta_data)
    select
      md5('supporter' || n)::uuid,
      'supporter' || n || '@example.com',
      jsonb_build_object('first_name', 'Sample', 'last_name', 'Supporter' || n)
    from generate_series(1, ${SUPPORTERS}) as n;

    update public.profiles
    set email_verified = true, created_at = now() - interval '400 days'
    where email like 'supporter%';

    update public.activists
    set precinct_id = ids[1 + abs(hashtext(referral_code)) % cardinality(ids)]
    from (select array_agg(id) as ids from public.precincts) as precincts;

    insert into public.events (id, event_type, location, starts_on, ends_on)
    select md5('event' || n)::uuid, 'Rally', 'Sample hall ' || n, current_date - n, current_date - n
    from generate_series(1, ${EVENTS}) as n;

    insert into public.supporter_contacts (
      supporter_id, precinct_id, event_id, is_personal, contact_name, contact_email,
      contact_phone_number, city, state, source, status, created_at, invited_at
    )
    select
      md5('supporter' || 1 + n % ${SUPPORTERS})::uuid,
      ids[1 + abs(hashtext(n::text)) % cardinality(ids)],
      case when n % 3 = 0 then md5('event' || 1 + n / 3 % ${EVENTS})::uuid end,
      n % 3 <> 0,
      (array['Ann', 'Bo', 'Carmen', 'Dale', 'Eli', 'Fay', 'José'])[1 + n % 7]
        || ' ' || initcap(translate(left(md5(n::text), 7), '0123456789', 'nrsloimtuv')),
      'person' || n || '@example.com',
      (5150000000 + n)::text,
      'Ames',
      'IA',
      'Sample',
      case when n % 10 = 0 then 'joined' when n % 10 < 4 then 'invited' else 'imported' end,
      now() - n % 365 * interval '1 day',
      case when n % 10 < 4 then now() - n % 365 * interval '12 hours' end
    from generate_series(1, ${contacts}) as n,
      (select array_agg(id) as ids from public.precincts) as precincts;

    insert into public.user_actions (user_id, action_type, award_key, points_earned)
    select supporter_id, 'grassroots_invite', id::text, 10
    from public.supporter_contacts
    where status <> 'imported'
      and source = 'Sample';

    delete from private.messages;
    delete from private.match_queue;
  `);
  await sql`vacuum analyze`;
}

export async function asStaff(running: PostgresServer): Promise<LargeCampaign> {
  const staff = await newAccount(running.server);
  await staff.changeProfile({ role: "staff", email_verified: true });
  return { ...running, staff, token: staff.token };
}

export function withLargeCampaign<Result>(
  contacts: number,
  measure: (campaign: LargeCampaign) => Promise<Result>,
): Promise<Result> {
  return onPostgres(async (running) => {
    await tallied(running.sql, () => fillContacts(running.sql, contacts));
    return measure(await asStaff(running));
  });
}
