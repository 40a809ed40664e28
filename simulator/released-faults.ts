import { readFileSync } from "node:fs";
import { MIGRATIONS } from "#operations/migration-files.ts";
import { query, runAll } from "../cli/backup/catalog.ts";
import { replaceRows } from "../cli/backup/load-rows.ts";
import type { PlantedBug } from "./planted-bugs.ts";

// The faults of 0.1.0. Today's phones cannot sync with its whole schema, so each of its handlers is
// taken from the released migration, word for word, and put in the place of today's.

function released(migration: string, name: string): string {
  const text = readFileSync(new URL(`${migration}.sql`, MIGRATIONS), "utf8");
  const start = text.indexOf(`create function ${name}(`);
  const end = /^(\$\$|end);$\n\n/m.exec(text.slice(start));
  if (start < 0 || !end) throw new Error(`${migration} does not define ${name}.`);
  return text
    .slice(start, start + end.index + end[0].length)
    .replace("create function", "create or replace function");
}

export const RELEASED_FAULTS: Record<string, PlantedBug> = {
  "0.1.0-visits": {
    breaks: [4],
    sql: released("20261201004040_door_mutations", "mutations.visit_record_v1"),
  },
  "0.1.0-erasure": {
    breaks: [2, 4, 5],
    sql: `
      alter function private.predates_erasure rename to replaced_rule;
      ${released("20261201003300_former_contacts", "private.predates_erasure")}`,
  },
  "0.1.0-events": {
    breaks: [2, 5],
    sql: released("20261201001200_contact_sync", "mutations.contact_add_v1_many"),
  },
  "0.1.0-restore": {
    breaks: [2, 4],
    // It kept wishes, erasures and revocations, and left all work to the phones.
    async restore(transaction, rows, takenAt) {
      await query(
        transaction,
        "create temporary table kept on commit drop as select * from public.get_carry_over() with ordinality",
      );
      await replaceRows(transaction, rows);
      await runAll(transaction, [
        `select public.begin_after_restore('${takenAt}', now())`,
        "select public.carry_over(part, items) from kept order by ordinality",
      ]);
    },
  },
  "0.1.0-clock": {
    breaks: [3],
    sql: `
      ${released("20261201000200_sync_push", "private.made_at")}
      create or replace function private.dated(batch jsonb) returns jsonb language sql security definer
      return (
        select jsonb_agg(one || jsonb_build_object('made_at', private.made_at(one, private.account_created_at())))
        from jsonb_array_elements(batch) as one
      )`,
    transport: (real, _, { now, world }) => ({
      ...real,
      push({ mutations, generation }, signal) {
        const aged = mutations.map((mutation) => {
          const { clockRead = 0 } = world.ledger.saves.get(mutation.id) ?? {};
          return { ...mutation, age_ms: now() - clockRead };
        });
        return real.push({ mutations: aged, generation }, signal);
      },
    }),
  },
  "0.1.0-sign-out": {
    breaks: [3, 4],
    // With no key to open it, the log is as good as cleared.
    transport: (real) => ({ ...real, keys: (_, signal) => real.keys({ labels: [] }, signal) }),
  },
};
