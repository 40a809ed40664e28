import { type Database, query } from "../../cli/backup/catalog.ts";
import { NOTES, type Phone } from "./phone.ts";

export type Breaches = Record<"lost" | "doubled" | "refused" | "neverPulled", number>;

type Witness = Pick<Phone, "acknowledged" | "pulled" | "refusals">;

/** Compares what the phones were told with what the database holds. Counts are of contacts. */
export async function findBreaches(database: Database, phones: Witness[]): Promise<Breaches> {
  const rows = await query<{ id: string; notes: string; edits: number; copies: number }>(
    database,
    `select
       id, notes,
       (select count(*) from public.contact_history where contact_id = contact.id)::integer as edits,
       count(*) over (partition by contact_email)::integer as copies
     from public.supporter_contacts as contact`,
  );
  const whole = rows.filter(({ notes, edits }) => notes === NOTES.at(-1) && edits >= NOTES.length);
  const stored = new Set(whole.map(({ id }) => id));
  const count = (of: (phone: Witness) => string[]) => phones.flatMap(of).length;
  return {
    lost: count(({ acknowledged }) => acknowledged.filter((id) => !stored.has(id))),
    doubled: rows.filter(({ edits, copies }) => edits > NOTES.length || copies > 1).length,
    refused: count(({ refusals }) => refusals),
    neverPulled: count(({ acknowledged, pulled }) => acknowledged.filter((id) => !pulled.has(id))),
  };
}
