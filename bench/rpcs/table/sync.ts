import { NOT_HOME } from "#domain/doors/visit.ts";
import { rowSchemas } from "#domain/sync/tables.ts";
import { each, found, NEW_ID, rowsOf, type Table, the } from "../line.ts";

/** A mutation for each row of the query, which has its input. */
const mutations = (name: string, inputs: string) =>
  rowsOf(`
    select gen_random_uuid() as id, '${name}' as name, 1 as version, 0 as age_ms, '[]'::jsonb as after, input
    from (${inputs}) as inputs (input)`);

const contacts = (count: number) => `
  select jsonb_build_object(
    'id', id, 'contact_name', 'New Person' || n, 'contact_email', id || '@example.com',
    'contact_phone_number', (7125500000 + n)::text, 'address', n || ' Main St, Ames, IA 50010'
  ) as contact
  from (select n, gen_random_uuid() as id from generate_series(1, ${count}) as n) as numbered`;

/** At the doors of the volunteer's turfs. */
const VISITS = `
  select '${JSON.stringify({ ...NOT_HOME, result: "canvassed", support: 1 })}'::jsonb || jsonb_build_object(
    'id', gen_random_uuid(), 'turf_id', turf_id, 'turf_door_id', entry.id, 'door_id', door_id, 'voter_id', voter_id
  )
  from private.turf_doors as entry join private.turf_assignments using (turf_id), unnest(voter_ids) as voter_id
  where user_id = ${the("volunteer")}
  limit 1000`;

/** A restore has lost the assignment. */
const WAITING_WORK = `
  insert into private.waiting_work (id, user_id, name, input, made_at, lacks, about)
  select (input ->> 'id')::uuid, ${the("volunteer")}, 'visit.record', input, now(), 'assignment',
    (input ->> 'voter_id')::uuid
  from (${VISITS}) as visits (input)`;

const RESTORED = "select public.begin_after_restore(now(), now())";

export const SYNC: Table = {
  ...each("get_deployment_report get_schema_versions sync_keys"),
  sync_pull: { $as: ["volunteer", "staff", "organizer"], tables: Object.keys(rowSchemas) },
  sync_push: [
    mutations(
      "contact.add",
      `select contact || '{"source": "Quick capture", "consents": []}' from (${contacts(1000)}) as made`,
    ),
    // As many parts as fit in src/sync/batch.ts.
    mutations(
      "contact.import",
      `
      select jsonb_build_object('import_id', '${NEW_ID}', 'is_shared_with_captain', false, 'contacts', jsonb_agg(contact))
      from (select *, row_number() over () - 1 as n from (${contacts(2500)}) as made) as numbered
      group by n / 100`,
    ),
    mutations("visit.record", VISITS),
  ].map((batch) => ({ mutations: batch, $answer: /^(?!.*"status": "(?!applied))/ })),

  claim_earlier_account: {
    $first: "select private.begin_generation()",
    earlier_id: NEW_ID,
    ticket: found(
      `select private.account_ticket('${NEW_ID}', email, '1') from public.profiles where user_id = auth.uid()`,
    ),
    $answer: /"yours"/,
  },
  get_waiting_work_groups: { $first: WAITING_WORK },
  get_waiting_work: { $first: WAITING_WORK, volunteer_id: the("volunteer") },
  settle_waiting_work: {
    $first: WAITING_WORK,
    volunteer_id: the("volunteer"),
    seen: found("select count(*) from private.waiting_work"),
  },

  begin_after_restore: { restored_to: found("select now()") },
  ...each("get_restore_notice resume_mail_after_restore", { $first: RESTORED }),
  get_carry_over: {},
  carry_over: { part: "addresses", items: rowsOf("table private.addresses") },
};
