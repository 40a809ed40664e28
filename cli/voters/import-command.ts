import type { Ask } from "#backend/calls.ts";
import { importList, importReport, openList } from "#backend/voter-import.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { missingColumn } from "#domain/voters/column-uses.ts";
import { describeRemembered, layoutNotes } from "#domain/voters/list-preview.ts";
import {
  describeOutcome,
  summarySchema,
  usedNoRow,
  type VoterImport,
} from "#domain/voters/list-summary.ts";
import { SetupError } from "#operations/setup-error.ts";
import { printProgress } from "../geo/progress.ts";
import type { Settings } from "../settings.ts";
import { printChanges } from "./changes-preview.ts";
import { type ColumnOptions, chooseColumns } from "./chosen-columns.ts";
import { printWaiting } from "./leaving-commands.ts";
import { checkReportPath, withList, withListFile, writeReport } from "./list-access.ts";
import { printPreview, printProblems, ROWS_SHOWN } from "./print-preview.ts";

type Options = ColumnOptions & { preview?: boolean; town?: string; report?: string };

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
      const layout = { ...found, uses: chooseColumns(found, options), town: options.town ?? "" };
      const list = { file, firstRows, layout };
      for (const note of layoutNotes(layout)) console.error(note);
      const remembered = describeRemembered(layout);
      if (remembered) console.error(`${remembered} To drop these choices, add --forget.`);
      const missing = missingColumn(layout.uses);
      if (missing) {
        const columns = found.headers.join(", ");
        throw new SetupError(`${missing} Name it with --column. The file has: ${columns}.`);
      }
      if (options.preview) {
        printPreview(list);
        await printChanges(ask, list);
        return console.log("Nothing was imported.");
      }

      const progress = printProgress();
      const done = await importList(ask, list, {
        onStart: ({ last_line }) =>
          last_line > 0 && console.error(`Resuming after line ${formatCount(last_line)}.`),
        onProgress: (_soFar, part) => progress(`Importing ${file.name}`, part),
      });
      console.log(describeOutcome(done));
      await reportProblems(ask, done, options.report);
      await printHoldings(ask);
      await printWaiting(ask);
      if (usedNoRow(done)) process.exitCode = 1;
    }),
  );
}
