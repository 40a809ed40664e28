import type { Campaign } from "./campaign.ts";
import { type Supporter, serviceClient } from "./people.ts";

export function addFriends(
  { campaign, id }: Supporter,
  count: number,
  { is_personal = true, is_shared_with_captain = false } = {},
) {
  return campaign.query(
    `insert into public.supporter_contacts (supporter_id, is_personal, is_shared_with_captain, contact_name, contact_email)
    select $1, $2, $3, 'Friend ' || n, gen_random_uuid() || '@example.com' from generate_series(1, ${count}) as n
    returning id`,
    [id, is_personal, is_shared_with_captain],
  );
}

/** How many they own of each sort, such as "personal" or "held campaign". */
export async function contactStates({ campaign, id }: Supporter) {
  const rows = await campaign.query(
    `select
      concat(
        case when contact_id is not null then 'held ' when archived_at is not null then 'archived ' end,
        case when is_shared_with_captain then 'shared' when is_personal then 'personal' else 'campaign' end
      ) as sort,
      count(*)::integer as contacts
    from public.supporter_contacts
    left join private.held_contacts on contact_id = id
    where supporter_id = $1
    group by 1`,
    [id],
  );
  return Object.fromEntries(rows.map(({ sort, contacts }) => [sort, contacts]));
}

/** Runs the scheduled job until it has nothing to do. */
export async function finishWork(campaign: Campaign) {
  const service = await serviceClient(campaign);
  while ((await service.rpc("continue_work").throwOnError()).data);
}
