import { z } from "zod";
import { toCsv } from "#domain/formats/csv.ts";
import { plural } from "#domain/formats/text.ts";
import { findIdColumn, type IdRow, readIds } from "#domain/voters/id-file.ts";
import type { ListFile } from "#domain/voters/list-file.ts";
import type { Ask } from "./calls.ts";

/** `tag` is null for the mark of having voted. */
export type Marking = {
  id: number;
  tag: string | null;
  changed: number;
  unchanged: number;
  unknown: IdRow[];
};

const markedSchema = z.object({ changed: z.number(), unknown: z.array(z.string()) });
const takenBackSchema = z.object({ changed: z.number(), is_done: z.boolean() });

/** Doing it again changes nobody twice, so an interrupted run is simply repeated. */
export async function markByFile(
  ask: Ask,
  file: ListFile,
  tag: string | null,
  onProgress?: (part: number) => void,
): Promise<Marking> {
  const column = await findIdColumn(file);
  const about = { file_name: file.name, tag: tag ?? undefined, id_kind: column.kind ?? undefined };
  const marking_id = await ask((client) => client.rpc("start_marking", about));

  const marking: Marking = { id: marking_id, tag, changed: 0, unchanged: 0, unknown: [] };
  for await (const { rows, part } of readIds(file, column)) {
    const ids = rows.flatMap(({ id }) => id ?? []);
    const reply = markedSchema.parse(
      await ask((client) => client.rpc("mark_voters", { marking_id, ids })),
    );
    const unknownIds = new Set(reply.unknown);
    const unknown = rows.filter(({ id }) => id === null || unknownIds.has(id));
    marking.changed += reply.changed;
    marking.unchanged += rows.length - unknown.length - reply.changed;
    marking.unknown.push(...unknown);
    onProgress?.(part);
  }
  return marking;
}

/** Gives how many lost the mark. Those whom another file named too keep it. */
export async function takeBack(ask: Ask, marking_id: number): Promise<number> {
  let total = 0;
  for (;;) {
    const { changed, is_done } = takenBackSchema.parse(
      await ask((client) => client.rpc("take_back_marking", { marking_id })),
    );
    total += changed;
    if (is_done) return total;
  }
}

export function describeMarking({ tag, changed, unchanged, unknown }: Marking): string {
  const voters = plural(changed, "voter");
  return [
    tag === null ? `Marked ${voters} as having voted.` : `Tagged ${voters} “${tag}”.`,
    unchanged > 0 && `${plural(unchanged, "was", "were")} marked already.`,
    unknown.length > 0 && `${plural(unknown.length, "line")} named nobody on the list.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function unknownIdsReport({ unknown }: Marking): string {
  const rows = unknown.map(({ line, id }) => [
    String(line),
    id,
    id === null ? "The line has no id that can be read." : "Nobody on the list has this id.",
  ]);
  return toCsv([["Line", "Id", "Cause"], ...rows]);
}
