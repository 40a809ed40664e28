import { isDeepStrictEqual } from "node:util";
import type { Row } from "#domain/sync/effect.ts";
import { Breach } from "./breach.ts";
import { describe, type Save } from "./ledger.ts";
import type { Phone } from "./phone.ts";
import { compareTable } from "./phone-checks.ts";
import { tablesOf } from "./releases.ts";
import type { World } from "./world.ts";

// What must hold once the faults have stopped and every phone has synced.

/** For the mutations that the model only counts, the rows that they leave. */
const ROWS_LEFT_BY = {
  "event.create": "public.events",
  "quiz.attempt": "public.user_quiz_attempts",
  "door.add": "private.turf_doors where is_added",
  "captain.apply": "public.precinct_captain_applications",
  "export.record": "public.audit_log where action = 'contacts_exported'",
  "precinct.edit": "public.audit_log where action = 'precinct_edited'",
};

/** Each save is on the server, or under "Needs attention", or waits behind one that is. */
export async function checkNothingLost({ app, queue, world }: Phone): Promise<void> {
  const entries = new Map((await app.db.outbox.toArray()).map((entry) => [entry.id, entry]));
  const isStuck = (save: Save): boolean =>
    entries.has(save.id) &&
    (entries.get(save.id)?.state === "refused" || world.ledger.waitsFor(save).some(isStuck));

  for (const save of queue) {
    if (save.isWithdrawn || isStuck(save)) continue;
    if (entries.has(save.id)) throw new Breach(7, `${describe(save)} is still waiting`);
    if (!world.model.applied.has(save.id) && !save.isForfeit) {
      throw new Breach(4, `${describe(save)} was lost in a restore`);
    }
  }
}

/** Every table and field, against the server's own views read whole. */
export async function checkConverged(phone: Phone): Promise<void> {
  const { database, model } = phone.world;
  const tables = Object.entries(tablesOf(phone.release));
  const lists = tables.map(
    ([table]) => `(select coalesce(jsonb_agg(one), '[]') from phone.${table} as one) as ${table}`,
  );
  const transaction = await database.begin(phone.person);
  const [views] = await transaction.query<Record<string, unknown[]>>(`select ${lists.join(", ")}`);
  await transaction.commit();

  for (const [table, { parse }] of tables) {
    const rows: Row[] = model.deactivated.has(phone.person)
      ? []
      : (views?.[table] ?? []).map((row) => parse(row));
    const expected = new Map(rows.map((row) => [row.id, row]));
    await compareTable(phone, { table, expected, missed: 7, extra: 7 });
  }
}

function compareRows(
  what: string,
  stored: Array<{ id: string }>,
  expected: Map<string, object>,
): void {
  for (const { id, ...row } of stored) {
    if (!isDeepStrictEqual(row, expected.get(id))) {
      const [is, ought] = [row, expected.get(id) ?? "gone"].map((value) => JSON.stringify(value));
      throw new Breach(2, `the server's ${what} ${id} is ${is}, and should be ${ought}`);
    }
  }
  const lost = [...expected.keys()].find((id) => !stored.some((row) => row.id === id));
  if (lost) throw new Breach(4, `the server lacks ${what} ${lost}`);
}

export async function checkServer({ database: { owner: sql }, model }: World): Promise<void> {
  const contacts = await sql<Array<{ id: string }>>`
    select
      id, supporter_id as owner, precinct_id as precinct, is_personal as "isPersonal",
      is_shared_with_captain as "isShared",
      jsonb_build_object('contact_name', contact_name, 'relationship', relationship, 'notes', notes) as text,
      (select count(*)::integer from public.contact_consents where contact_id = contact.id) as consents,
      (select count(*)::integer from public.contact_outreach where contact_id = contact.id) as outreach,
      (select count(*)::integer from private.personal_links where contact_id = contact.id) as links
    from public.supporter_contacts as contact
    where archived_at is null or id in (select contact_id from private.held_contacts)`;
  compareRows("contact", contacts, model.contacts);

  const visits = await sql<Array<{ id: string }>>`
    select id, turf_door_id as door, visited_by as by, false as "isHeld" from private.visits
    union all
    select id, turf_door_id, visited_by, true from private.held_visits`;
  compareRows("visit", visits, model.visits);

  for (const [name, rows] of Object.entries(ROWS_LEFT_BY)) {
    const { count } = await sql.unsafe(`select from ${rows}`);
    const applied = model.tally.get(name) ?? 0;
    if (count !== applied) throw new Breach(2, `${applied} of ${name} left ${count} rows`);
  }

  const mailed = await sql<Array<{ message: string }>>`select message from public.invitations`;
  const again = mailed.find(({ message }) => model.replayedMessages.has(message));
  if (again) throw new Breach(2, `a replay queued the e-mail "${again.message}" again`);
}
