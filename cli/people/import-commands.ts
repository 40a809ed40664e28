import { basename } from "node:path";
import { z } from "zod";
import type { Ask, Call } from "#backend/calls.ts";
import {
  getPeopleImports,
  importPeople,
  type PeopleFile,
  previewPeople,
  takeBackPeople,
} from "#backend/people-import.ts";
import { formatCount } from "#domain/formats/text.ts";
import type { Table } from "#domain/import/table.ts";
import { choicesProblem, USES } from "#domain/people/import/choices.ts";
import {
  describeMatching,
  describePlan,
  describeProblems,
  describeTakenBack,
  importReport,
  type JudgedRow,
  storedPeople,
} from "#domain/people/import/outcome.ts";
import { readRows } from "#domain/people/import/rows.ts";
import { SetupError } from "#operations/setup-error.ts";
import { readContactFile, unreadable } from "../contact-file.ts";
import { printProgress } from "../geo/progress.ts";
import type { Settings } from "../settings.ts";
import { checkReportPath, withList, writeReport } from "../voters/list-access.ts";
import { type ChoiceOptions, choicesFor } from "./import-choices.ts";

const MOST_PROBLEMS = 20;

function printPlan(table: Table, { choices }: PeopleFile, rows: JudgedRow[]): void {
  const read = choices.uses.flatMap((use, at) =>
    use && use !== "keep" ? `${table.headers[at]}: ${USES[use]}` : [],
  );
  const problems = describeProblems(table, rows);
  const unshown = problems.splice(MOST_PROBLEMS).length;
  if (unshown > 0)
    problems.push(`and ${formatCount(unshown)} more. --report FILE writes them all.`);
  for (const { title, lines } of [
    { title: "Columns read", lines: read },
    ...describePlan(table, choices, rows),
    { title: "Problems", lines: problems },
  ]) {
    if (lines.length > 0) console.log([title, ...lines].join("\n  "));
  }
}

/** True if more records wait. If it fails they wait for the server, and the counts say so. */
const matchSome: Call<boolean> = async (client) => {
  const { data } = await client.functions.invoke("match-people");
  return { data: data?.more === true, error: null, status: 200 };
};

async function store(ask: Ask, file: PeopleFile): Promise<string> {
  const progress = printProgress();
  const { id, isRepeat } = await importPeople(ask, file, (part) => progress("Importing", part));
  progress("Matching");
  while (await ask(matchSome));
  const [done] = await ask(getPeopleImports({ only_id: id }));
  return [
    isRepeat ? "This file had been imported with these choices already." : `Imported ${file.name}.`,
    done && `Its rows: ${describeMatching(done)}.`,
    `To take it back: porchlight people undo ${id}`,
  ].join("\n");
}

export async function peopleImport(
  settings: Settings,
  path: string,
  options: ChoiceOptions & { preview?: boolean; report?: string },
): Promise<void> {
  checkReportPath(options.report, path);
  const table = await readContactFile(path);
  const choices = choicesFor(table, options);
  const problem = choicesProblem(table, choices);
  if (problem) throw unreadable(path, problem);

  const file = { name: basename(path), choices, rows: readRows(table, choices) };
  await withList(settings, async (ask) => {
    const rows = await previewPeople(ask, file.rows);
    printPlan(table, file, rows);
    const hasAnyone = storedPeople(rows).length > 0;
    if (options.preview) console.log("Nothing was imported.");
    else if (hasAnyone) console.log(await store(ask, file));
    if (options.report) await writeReport(options.report, importReport(table, rows));
    if (!hasAnyone) throw new SetupError(`No row of ${path} can be imported.`);
  });
}

export async function peopleUndo(settings: Settings, id: string, optOuts: boolean): Promise<void> {
  if (!z.guid().safeParse(id).success) {
    throw new SetupError("people undo takes the id that people import printed.");
  }
  await withList(settings, async (ask) => {
    const takenBack = await takeBackPeople(ask, id, optOuts);
    const [source] = await ask(getPeopleImports({ only_id: id }));
    console.log(describeTakenBack(takenBack, source?.opt_outs ?? 0));
    if (source?.opt_outs) console.log("If they were a mistake, run this again with --opt-outs.");
  });
}
