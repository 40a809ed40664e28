import type { Ask } from "#backend/calls.ts";
import { importList, importReport, type OpenedList, openList } from "#backend/voter-import.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { missingColumn } from "#domain/voters/list-columns.ts";
import { previewRows } from "#domain/voters/list-reader.ts";
import { describeOutcome, summarySchema, type VoterImport } from "#domain/voters/list-summary.ts";
import { addressOf, nameOf } from "#domain/voters/listed-voter.ts";
import { SetupError } from "#operations/setup-error.ts";
import { printProgress } from "../geo/progress.ts";
import type { Settings } from "../settings.ts";
import { chooseColumns } from "./chosen-columns.ts";
import { checkReportPath, withList, withListFile, writeReport } from "./list-access.ts";

type Options = { preview?: boolean; column?: string[]; town?: string; report?: string };

const ROWS_SHOWN = 10;

function printProblems(problems: Array<{ line: number; cause: string }>): void {
  for (const { line, cause } of problems.slice(0, ROWS_SHOWN))
    console.log(`  Line ${line}: ${cause}`);
}

function printPreview({ firstRows, layout }: OpenedList): void {
  console.log("Columns:");
  for (const [field, at] of Object.entries(layout.mapping).sort(
    ([, one], [, other]) => one - other,
  )) {
    console.log(`  ${field}=${layout.headers[at]} (column ${at + 1})`);
  }
  const { voters, problems } = previewRows(firstRows, layout);
  console.log("The first rows:");
  for (const voter of voters.slice(0, ROWS_SHOWN)) {
    const { regn_num, van_id, party, phone } = voter;
    const facts = [regn_num ?? van_id, nameOf(voter), addressOf(voter), party, phone];
    console.log(`  ${facts.filter(Boolean).join(" | ")}`);
  }
  printProblems(problems);
  console.log("Nothing was imported.");
}

async function reportProblems(ask: Ask, done: VoterImport, report?: string): Promise<void> {
  const given = { import_id: done.id, after_line: 0 };
  printProblems(await ask((client) => client.rpc("get_import_problems", given)));
  const more = done.skipped + done.warned - ROWS_SHOWN;
  if (report) await writeReport(report, importReport(ask, done.id));
  else if (more > 0)
    console.log(`  And ${formatCount(more)} more. The report is at /admin/doors/list.`);
}

async function printHoldings(ask: Ask): Promise<void> {
  const list = summarySchema.parse(await ask((client) => client.rpc("get_voter_list_summary")));
  console.log(
    `The list holds ${plural(list.voters, "voter")} at ${plural(list.doors, "door")}. ` +
      `Doors with no coordinates: ${formatCount(list.without_position)}; ` +
      `with no precinct: ${formatCount(list.without_precinct)}.`,
  );
}

export async function votersImport(
  settings: Settings,
  path: string,
  options: Options,
): Promise<void> {
  checkReportPath(options.report, path);
  return withListFile(path, (file) =>
    withList(settings, async (ask) => {
      const { layout: found, firstRows } = await openList(ask, file);
      const mapping = chooseColumns(found, options.column ?? []);
      const list = { file, firstRows, layout: { ...found, mapping, town: options.town ?? "" } };
      if (found.note) console.error(found.note);
      const missing = missingColumn(mapping);
      if (missing) {
        const columns = found.headers.join(", ");
        throw new SetupError(`${missing} Name it with --column. The file has: ${columns}.`);
      }
      if (options.preview) return printPreview(list);

      const progress = printProgress();
      const done = await importList(ask, list, {
        onStart: ({ last_line }) =>
          last_line > 0 && console.error(`Resuming after line ${formatCount(last_line)}.`),
        onProgress: (_soFar, part) => progress(`Importing ${file.name}`, part),
      });
      console.log(describeOutcome(done));
      await reportProblems(ask, done, options.report);
      await printHoldings(ask);
      if (done.added + done.updated + done.unchanged === 0) process.exitCode = 1;
    }),
  );
}
