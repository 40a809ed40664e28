import { listMerged, mergeRows, rename } from "./carry-rows.ts";
import { type Database, query, runAll } from "./catalog.ts";
import { FORMS, SCRIPTS_READ } from "./fates.ts";
import { copyOf } from "./set-aside.ts";

// Brings forward what volunteers and visitors did since the backup. The tables are in fates.ts, and
// here is what is particular to some of them.

/** With the backup's map comes the precinct that had this code, or that this one succeeded. */
const EARLIER_PRECINCTS = `
  select old.id, restored.id
  from old_precincts as old
  join public.precincts as restored
    on restored.pctid_txt = old.pctid_txt
      or restored.id in (select id from old_former_precincts where successor_id = old.id)
  where old.id not in (select id from public.precincts)
  order by restored.pctid_txt = old.pctid_txt desc`;

const BEFORE = [
  // Erased before the backup, and still in a replaced database that is older than it.
  ...["supporter_contacts", "voters", "visits", "held_visits"].map(
    (table) => `delete from old_${table}
      where id in (select row_id from private.sync_departures where table_name = 'erased')`,
  ),
  ...[...FORMS, "private.guests"].map(
    (table) => `delete from ${copyOf(table)} where private.was_removed('form', id)`,
  ),
  "delete from old_imported_people where private.was_removed('imported', id)",

  // A precinct that the backup's map lacks is added, off the map, only where work cannot do without it.
  `delete from old_precincts as old
   where id not in (select id from public.precincts)
     and not exists (
       select from verdicts where (table_name, row_key) = ('public.precincts', md5(old.id::text)::uuid)
     )
     and not exists (
       select from old_turfs where precinct_id = old.id
       union all select from old_rounds where precinct_id = old.id
       union all select from old_precinct_captain_applications where precinct_id = old.id
     )`,
  "delete from old_quiz_questions where quiz_id in (select id from public.quizzes)",
  // The captaincy that followed is not carried, so staff decide again, on the latest application.
  `update old_precinct_captain_applications as old
   set status = 'revoked'
   where status = 'approved' and exists (
     select
     from old_precinct_captain_applications as other
     where (other.user_id, other.precinct_id) = (old.user_id, old.precinct_id)
       and (other.status = 'pending' or other.status = 'approved' and other.decided_at > old.decided_at)
   )`,
  `update old_precinct_captain_applications
   set (status, decided_at, decision_note) = ('pending', null, null)
   where status = 'approved'`,
  // It has waited since an earlier restore, and this backup had taken it.
  `delete from old_waiting_work
   where id not in (select id from private.waiting_work)
     and (user_id, made_at) in (
       select user_id, old.made_at
       from old_sync_receipts as old
       join private.sync_receipts using (user_id, mutation_id)
     )`,
  // A person has one open application for a precinct and one assignment to a turf, so those that
  // have closed since make way for their successors. Triggers would send the decisions again.
  "set local session_replication_role = replica",
  `update public.precinct_captain_applications as restored
   set (status, decided_at, decision_note) = (old.status, old.decided_at, old.decision_note)
   from old_precinct_captain_applications as old
   where old.id = restored.id
     and restored.status = 'pending'
     and (old.user_id, old.precinct_id) in (
       select user_id, precinct_id from old_precinct_captain_applications where status = 'pending'
     )`,
  // The same for a caller's one open sheet, and a number's one line: see private.settle_sheets.
  `update private.call_sheets as restored
   set returned_at = coalesce((select returned_at from old_call_sheets where id = restored.id), now())
   where returned_at is null and exists (
     select
     from old_call_sheets as old
     where old.id = restored.id and old.returned_at is not null
       or old.user_id = restored.user_id and old.returned_at is null
         and old.id not in (select id from private.call_sheets)
   )`,
  `update private.call_lines as restored set release_at = old.release_at
   from old_call_lines as old where old.id = restored.id and restored.is_held`,
  "update private.call_lines set is_held = false where is_held",
  "update old_call_lines set is_held = false where is_held",
  // A bank goes back to the list that the backup has for it.
  `delete from old_bank_members where bank_id in (
     select id
     from old_phone_banks as old
     join private.phone_banks as restored using (id)
     where old.list_id is distinct from restored.list_id
   )`,
  "delete from private.bank_members where (bank_id, record_id) in (select bank_id, record_id from old_bank_members)",
  `update private.turf_assignments as restored
   set ended_at = old.ended_at
   from old_turf_assignments as old
   where old.id = restored.id and restored.ended_at is null and old.ended_at is not null`,
  "set local session_replication_role = origin",
  `delete from old_scripts
   where named_id in (select id from private.named_scripts) and (id in (${SCRIPTS_READ})) is not true`,
  `update old_scripts as old
   set version = greatest(old.version, added.place + (
     select coalesce(max(version), 0) from private.scripts where named_id = old.named_id
   ))
   from (
     select id, row_number() over (partition by named_id order by version) as place
     from old_scripts
     where id not in (select id from private.scripts)
   ) as added
   where added.id = old.id`,
];

const AFTER = [
  `update private.mail_tallies as tally set emails = old.emails
   from old_mail_tallies as old where old.hour = tally.hour and old.emails > tally.emails`,
  "update private.campaign_key set secret = (select secret from old_campaign_key) where is_only",
  `insert into private.changed_rows as restored
   table old_changed_rows
   on conflict (table_name, row_key) do update
   set (changed_at, was_deleted) = (excluded.changed_at, excluded.was_deleted)
   where restored.changed_at < excluded.changed_at`,
  "select private.settle_people()",
  "delete from public.supporter_contacts where is_personal and supporter_id is null",
  `delete from private.held_contacts
   where contact_id in (select id from public.supporter_contacts where archived_at is null)`,
  // Someone who was reactivated since is deactivated again.
  `select private.hold_contacts_of(user_id) from public.activists
   where not is_active and user_id <> all (private.closing_accounts())`,
  `update private.turf_assignments set ended_at = now()
   where ended_at is null and user_id in (select user_id from public.activists where not is_active)`,
  `update private.errand_routes set ended_at = now()
   where ended_at is null and user_id in (select user_id from public.activists where not is_active)`,
  `select private.place_contacts(array(select id from public.supporter_contacts where placement <> 'waiting'))
   where (select id from public.maps) is distinct from (select id from old_maps)`,
  "select private.settle_sheets()",
  "select private.follow_everyone()",
];

export async function carryWork(transaction: Database, takenAt: string): Promise<void> {
  const merged = await listMerged(transaction);
  await rename(transaction, merged, EARLIER_PRECINCTS);
  await runAll(transaction, BEFORE);
  // One that is older than the backup and not in it was erased, or sent and forgotten.
  await query(
    transaction,
    "delete from old_messages where created_at < $1::text::timestamptz - interval '1 hour'",
    [takenAt],
  );
  await mergeRows(transaction, merged);
  await runAll(transaction, AFTER);
}
