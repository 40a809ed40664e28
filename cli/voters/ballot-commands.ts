import {
  ballotCounts,
  chooseElection,
  describeDestination,
  describeStored,
  destinationOf,
  notesOn,
  openBallots,
  storeBallots,
} from "#backend/voter-ballots.ts";
import { problemsReport } from "#backend/voter-marks.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { describeCounts } from "#domain/voters/ballot.ts";
import { countsIn } from "#domain/voters/ballot-file.ts";
import { readDay } from "#domain/voters/list-dates.ts";
import { SetupError } from "#operations/setup-error.ts";
import { printProgress } from "../geo/progress.ts";
import type { Settings } from "../settings.ts";
import { checkReportPath, withList, withListFile, writeReport } from "./list-access.ts";

type VotedOptions = { preview?: boolean; election?: string; report?: string };

function electionDay(text: string): string {
  const day = readDay(text, 2099);
  if (!day) throw new SetupError(`“${text}” is not a day. Give the election's as YYYY-MM-DD.`);
  return day;
}

export async function votersVoted(
  settings: Settings,
  path: string,
  { preview, election, report }: VotedOptions = {},
): Promise<void> {
  checkReportPath(report, path);
  const given = election === undefined ? null : electionDay(election);
  const file = await withListFile(path, openBallots);
  console.log([`In the file: ${describeCounts(countsIn(file))}.`, ...notesOn(file)].join("\n"));
  if (given && file.election && given !== file.election) {
    console.log("The file names its own election, so --election is not used.");
  }

  const { problems } = await withList(settings, async (ask) => {
    if (preview) {
      console.log(describeDestination(await ask(destinationOf(file.election ?? given))));
      console.log("Nothing was stored.");
      return file;
    }
    const progress = printProgress();
    const stored = await storeBallots(ask, file, given, (part) => progress("Storing", part));
    console.log(describeStored(stored));
    if (stored.place === "other") {
      console.log(`To make it current: porchlight voters election ${stored.election}`);
    }
    console.log(`To take it back: porchlight voters undo ${stored.id}`);
    return stored;
  });
  if (report) await writeReport(report, problemsReport(problems));
}

/** With no day, it only shows the current one. */
export async function votersElection(settings: Settings, day?: string): Promise<void> {
  const chosen = day === undefined ? null : electionDay(day);
  await withList(settings, async (ask) => {
    if (chosen) {
      console.log(`The standing of ${plural(await chooseElection(ask, chosen), "voter")} changed.`);
    }
    const { election } = await ask(destinationOf(null));
    const counts = await ask(ballotCounts);
    const when = election ? `is on ${formatDate(election)}` : "has no day yet";
    console.log(`The current election ${when}. Ballots: ${describeCounts(counts)}.`);
  });
}
