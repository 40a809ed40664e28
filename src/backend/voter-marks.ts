import { z } from "zod";
import { toCsv } from "#domain/formats/csv.ts";
import { plural } from "#domain/formats/text.ts";
import { findIdColumn, type LineProblem, readIds, UNKNOWN_ID } from "#domain/voters/id-file.ts";
import type { ListFile } from "#domain/voters/list-file.ts";
import type { Ask } from "./calls.ts";

/** `tag` is null for the mark of having voted. */
export type Marking = {
  id: number;
  tag: string | null;
  changed: number;
  unchanged: number;
  problems: LineProblem[];
};

const markedSchema = z.object({ changed: z.number(), unknown: z.array(z.string()) });
const takenBackSchema = z.object({
  changed: z.number(),
  is_done: z.boolean(),
  has_standings: z.boolean(),
});

/** Doing it again changes nobody twice, so an interrupted run is simply repeated. */
export async function markByFile(
  ask: Ask,
  file: ListFile,
  tag: string,
  onProgress?: (part: number) => void,
): Promise<Marking> {
  const column = await findIdColumn(file);
  const about = { file_name: file.name, tag, id_kind: column.kind ?? undefined, will_finish: true };
  const marking_id = await ask((client) => client.rpc("start_marking", about));

  const marking: Marking = { id: marking_id, tag, changed: 0, unchanged: 0, problems: [] };
  for await (const { rows, part } of readIds(file, column)) {
    const ids = rows.flatMap(({ id }) => id ?? []);
    const reply = markedSchema.parse(
      await ask((client) => client.rpc("mark_voters", { marking_id, ids })),
    );
    const unknownIds = new Set(reply.unknown);
    const problems = rows.flatMap((row): LineProblem | [] => {
      if (row.id === null) return row;
      return unknownIds.has(row.id) ? { ...row, cause: UNKNOWN_ID } : [];
    });
    marking.changed += reply.changed;
    marking.unchanged += rows.length - problems.length - reply.changed;
    marking.problems.push(...problems);
    onProgress?.(part);
  }
  await ask((client) => client.rpc("finish_marking", { marking_id }));
  return marking;
}

/** Gives the outcome in words. What another file said too stays. */
export async function takeBack(ask: Ask, marking_id: number): Promise<string> {
  let total = 0;
  for (;;) {
    const { changed, is_done, has_standings } = takenBackSchema.parse(
      await ask((client) => client.rpc("take_back_marking", { marking_id })),
    );
    total += changed;
    if (!is_done) continue;
    const voters = plural(total, "voter");
    return has_standings
      ? `Took the file back, which changed the ballots of ${voters}.`
      : `Took the mark off ${voters}.`;
  }
}

export function describeProblems(problems: LineProblem[]): string {
  const unknown = problems.filter(({ cause }) => cause === UNKNOWN_ID).length;
  return [
    unknown > 0 && `${plural(unknown, "line")} named nobody on the list.`,
    problems.length > unknown && `${plural(problems.length - unknown, "line")} could not be used.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeMarking({ tag, changed, unchanged, problems }: Marking): string {
  const voters = plural(changed, "voter");
  return [
    tag === null ? `Marked ${voters} as having voted.` : `Tagged ${voters} “${tag}”.`,
    unchanged > 0 && `${plural(unchanged, "was", "were")} marked already.`,
    describeProblems(problems),
  ]
    .filter(Boolean)
    .join(" ");
}

export function problemsReport(problems: LineProblem[]): string {
  const rows = problems.map(({ line, id, cause }) => [String(line), id, cause]);
  return toCsv([["Line", "Id", "Cause"], ...rows]);
}
