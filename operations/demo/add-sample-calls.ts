import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import type { Filter } from "#domain/lists/filter.ts";
import { accountOf } from "./accounts.ts";
import { runAs } from "./as-member.ts";

/** Tagged, so that the bank deals nobody from a real list that is imported beside the samples. */
const BALLOTS_OUT: Filter = {
  all: [{ tag: ["sample"] }, { ballot: ["requested", "sent", "rejected"] }],
};

const SUPPORTERS: Filter = {
  all: [{ tag: ["sample"] }, { support: ["1", "2"] }, { ballot: ["none"] }],
};

const json = (value: unknown) => sql`${JSON.stringify(value)}::text::jsonb`;

type Bank = { name: string; named_script_id?: string; sheet_size?: number };

/** Gives its id. An organizer's keeps to their county. */
async function openBank(
  database: Kysely<unknown>,
  opener: string,
  list: { name: string; filter: Filter },
  settings: Bank,
): Promise<string> {
  const [id, list_id] = [randomUUID(), randomUUID()];
  for (const statement of [
    sql`select public.save_list(${list_id}, ${list.name}, ${json(list.filter)})`,
    sql`select public.save_phone_bank(${json({ ...settings, id, list_id })})`,
    sql`select public.fill_phone_bank(${id})`,
  ]) {
    await runAs(database, opener, statement);
  }
  return id;
}

/** The organizer's phone bank, and one for ballots that are out, with a short sheet in the captain's hands. */
export async function addSampleCalls(
  database: Kysely<unknown>,
  named_script_id: string,
): Promise<void> {
  await openBank(
    database,
    "organizer",
    { name: "Supporters with no ballot (sample)", filter: SUPPORTERS },
    { name: "County turnout calls (sample)" },
  );
  const id = await openBank(
    database,
    "staff",
    { name: "Ballots out (sample)", filter: BALLOTS_OUT },
    { name: "Ballot chase (sample)", named_script_id, sheet_size: 12 },
  );
  await runAs(
    database,
    "staff",
    sql`select public.add_bank_caller(${id}, ${accountOf("captain")})`,
  );

  // Not as a caller takes one: the demo is made at any hour, and may be opened months later.
  const sheetId = randomUUID();
  await sql`
    insert into private.call_sheets (id, bank_id, user_id, due_at)
    values (${sheetId}, ${id}, ${accountOf("captain")}, now() + interval '300 days')
  `.execute(database);
  await sql`
    select private.fill_sheet(bank, sheet)
    from private.call_sheets as sheet
    join private.phone_banks as bank on bank.id = bank_id
    where sheet.id = ${sheetId}
  `.execute(database);
}
