import { describeMarking, markByFile, problemsReport, takeBack } from "#backend/voter-marks.ts";
import { SetupError } from "#operations/setup-error.ts";
import { printProgress } from "../geo/progress.ts";
import type { Settings } from "../settings.ts";
import { checkReportPath, withList, withListFile, writeReport } from "./list-access.ts";

export async function votersTag(
  settings: Settings,
  path: string,
  tag: string,
  report?: string,
): Promise<void> {
  checkReportPath(report, path);
  const progress = printProgress();
  const marking = await withListFile(path, (file) =>
    withList(settings, (ask) => markByFile(ask, file, tag, (part) => progress("Marking", part))),
  );
  console.log(describeMarking(marking));
  console.log(`To take it back: porchlight voters undo ${marking.id}`);
  if (report) await writeReport(report, problemsReport(marking.problems));
}

export async function votersUndo(settings: Settings, number: string): Promise<void> {
  if (!/^\d{1,9}$/.test(number)) {
    throw new SetupError("voters undo takes the number that voters tag or voters voted printed.");
  }
  console.log(await withList(settings, (ask) => takeBack(ask, Number(number))));
}
