import type { Campaign } from "./campaign.ts";
import { type Choices, NO_CHOICES } from "./model/apply.ts";
import { followVisits, unsettledVisits } from "./model/doors.ts";

const MICROSECONDS = "(extract(epoch from made_at) * 1000000)::bigint";

const CHOICES = `
  select
    (
      select coalesce(jsonb_object_agg(mutation_id, ${MICROSECONDS}), '{}')
      from private.sync_receipts
      where mutation_id = any ($1::uuid[])
    ) as "madeAt",
    array(select concat_ws(' ', user_id, name, ${MICROSECONDS}, about) from private.waiting_work) as waiting,
    (
      select coalesce(jsonb_object_agg(id, jsonb_build_object('entry', entry, 'isHeld', is_held is true, 'lacks', lacks)), '{}')
      from (
        select id, turf_door_id as entry, false as is_held from private.visits
        union all
        select id, turf_door_id, true from private.held_visits
      ) as stored
      full join (select id, lacks from private.waiting_work where name = 'visit.record') as kept using (id)
    ) as visits,
    array(select id from private.turf_doors where turf_id is null) as "doorsWithoutTurf"`;

/** As of the latest commit, which was of these mutations. */
export async function readChoices(
  { database, model }: Campaign,
  mutations: string[] = [],
): Promise<Choices> {
  const isOpen = mutations.length + model.waiting.length + unsettledVisits(model).length > 0;
  if (!model.wasRestored || !isOpen) return NO_CHOICES;
  const [choices] = await database.owner.unsafe<[Choices]>(CHOICES, [mutations], { prepare: true });
  return choices;
}

/** After a change by staff, which may have brought back what some visits waited for. */
export async function followWaitingVisits(campaign: Campaign): Promise<void> {
  followVisits(campaign.model, (await readChoices(campaign)).visits);
}
