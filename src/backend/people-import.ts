// The calls of an import of people, which the command center and the command both make.

import { z } from "zod";
import type { Choices } from "#domain/people/import/choices.ts";
import {
  type JudgedRow,
  type PeopleImport,
  peopleImportSchema,
  type RowFate,
  rowFateSchema,
  storedPeople,
  type TakenBack,
} from "#domain/people/import/outcome.ts";
import type { ImportedPerson, ReadRow } from "#domain/people/import/rows.ts";
import { type Ask, type Call, parsed } from "./calls.ts";

type SentRow = ImportedPerson & { place: number };

type OnProgress = (part: number) => void;

const BATCH_ROWS = 250;
/** In any script, this stays under the 2 MB that a request may hold. */
const BATCH_CHARACTERS = 500_000;

const fatesSchema = z.array(rowFateSchema).min(1);
const startedSchema = z.object({ id: z.string(), is_finished: z.boolean(), stored: z.number() });
const takenBackSchema = z.object({
  removed: z.number(),
  kept: z.number(),
  withdrawn: z.number(),
  is_done: z.boolean(),
});

function rowsToSend(rows: ReadRow[]): SentRow[] {
  return rows.flatMap(({ person }) => person ?? []).map((person, place) => ({ ...person, place }));
}

function batchFrom(rows: SentRow[], first: number, count = BATCH_ROWS): SentRow[] {
  const batch = rows.slice(first, first + count);
  const fits = count === 1 || JSON.stringify(batch).length <= BATCH_CHARACTERS;
  return fits ? batch : batchFrom(rows, first, Math.ceil(count / 2));
}

/** The server answers for as many rows of a batch as it had time for. */
async function judgeRows(
  ask: Ask,
  rows: ReadRow[],
  send: (batch: SentRow[]) => Call<unknown>,
  onProgress?: OnProgress,
): Promise<JudgedRow[]> {
  const sent = rowsToSend(rows);
  const fates: RowFate[] = [];
  while (fates.length < sent.length) {
    fates.push(...(await ask(parsed(fatesSchema, send(batchFrom(sent, fates.length))))));
    onProgress?.(fates.length / sent.length);
  }
  const next = fates.values();
  return rows.map((row) => ({ ...row, fate: (row.person && next.next().value) ?? "unreadable" }));
}

export function previewPeople(
  ask: Ask,
  rows: ReadRow[],
  onProgress?: OnProgress,
): Promise<JudgedRow[]> {
  return judgeRows(
    ask,
    rows,
    (batch) => (client) => client.rpc("preview_people_import", { rows: batch }),
    onProgress,
  );
}

async function fingerprintOf(content: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(content));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export type PeopleFile = { name: string; choices: Choices; rows: ReadRow[] };

export type Imported = { id: string; isRepeat: boolean; rows: JudgedRow[] };

/** The same rows and choices are the same import, so an interrupted one is simply run again. */
export async function importPeople(
  ask: Ask,
  { name, choices, rows }: PeopleFile,
  onProgress?: OnProgress,
): Promise<Imported> {
  const sent = rowsToSend(rows);
  const tag = choices.tag.trim().toLowerCase() || undefined;
  const consent = choices.consent
    ? {
        source: choices.consent.source.trim(),
        wording: choices.consent.wording.trim(),
        channels: choices.consent.channels.toSorted(),
      }
    : undefined;
  const fingerprint = await fingerprintOf([sent, tag, consent]);
  const about = { file_name: name, fingerprint, row_count: sent.length, tag, consent };
  const { id, is_finished, stored } = await ask(
    parsed(startedSchema, (client) => client.rpc("start_people_import", about)),
  );
  const judged = await judgeRows(
    ask,
    rows,
    (batch) => (client) => client.rpc("import_people", { import_id: id, rows: batch }),
    onProgress,
  );
  // A newer voter list may know ids that were left out before.
  return { id, isRepeat: is_finished && storedPeople(judged).length <= stored, rows: judged };
}

export function getPeopleImports(
  which: { first_row: number; row_count: number } | { only_id: string },
): Call<PeopleImport[]> {
  return parsed(z.array(peopleImportSchema), (client) => client.rpc("get_people_imports", which));
}

export async function takeBackPeople(
  ask: Ask,
  import_id: string,
  withdraw_opt_outs: boolean,
): Promise<TakenBack> {
  const total = { removed: 0, kept: 0, withdrawn: 0 };
  for (;;) {
    const batch = await ask(
      parsed(takenBackSchema, (client) =>
        client.rpc("take_back_people_import", { import_id, withdraw_opt_outs }),
      ),
    );
    if (batch.is_done) return total;
    total.removed += batch.removed;
    total.kept += batch.kept;
    total.withdrawn += batch.withdrawn;
  }
}
