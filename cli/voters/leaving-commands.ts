import { createInterface } from "node:readline/promises";
import type { Ask } from "#backend/calls.ts";
import { bringBack, countLeaving, removeVoters } from "#backend/voter-departures.ts";
import { plural } from "#domain/formats/text.ts";
import {
  type CountyCount,
  countyName,
  describeMissing,
  doubtsAbout,
  type Leaving,
  looksPartial,
  nameFiles,
  sizeOf,
} from "#domain/voters/leaving.ts";
import { SetupError } from "#operations/setup-error.ts";
import { printProgress } from "../geo/progress.ts";
import type { Settings } from "../settings.ts";
import { withList } from "./list-access.ts";

type Options = { county?: string[]; cancelled?: boolean; files?: string; yes?: boolean };

const isAnyoneWaiting = ({ cancelled, counties }: Leaving) => cancelled > 0 || counties.length > 0;

function printLeaving(leaving: Leaving): void {
  const { cancelled, counties, files, file_count } = leaving;
  if (cancelled > 0) console.log(`${plural(cancelled, "voter is", "voters are")} cancelled.`);
  if (counties.length > 0) console.log(`Compared with ${nameFiles(files, file_count)}:`);
  for (const county of counties) {
    const doubt = looksPartial(county) ? ". That looks like only part of the county." : "";
    console.log(`  ${describeMissing(county)}${doubt}`);
  }
  for (const doubt of doubtsAbout(leaving)) console.log(doubt);
}

/** For the end of an import. */
export async function printWaiting(ask: Ask): Promise<void> {
  const leaving = await ask(countLeaving());
  if (!isAnyoneWaiting(leaving)) return;
  printLeaving(leaving);
  console.log("They stay on the list until you confirm it: porchlight voters remove");
}

function chooseCounties({ counties }: Leaving, options: Options): CountyCount[] {
  if (options.cancelled) return [];
  if (!options.county) return counties.filter((county) => !looksPartial(county));
  const chosen = options.county.map((name) => {
    const found = counties.find(({ county }) =>
      [county, countyName(county), `${county} County`].some(
        (spelling) => spelling.toLowerCase() === name.trim().toLowerCase(),
      ),
    );
    if (!found) throw new SetupError(`Nobody is missing from a county called “${name}”.`);
    return found;
  });
  return [...new Set(chosen)];
}

async function isConfirmed(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^y(es)?$/i.test((await terminal.question(`${question} [y/N] `)).trim());
  } finally {
    terminal.close();
  }
}

export async function votersRemove(settings: Settings, options: Options): Promise<void> {
  if (options.files !== undefined && !/^[1-9]\d{0,3}$/.test(options.files)) {
    throw new SetupError("--files takes the number of files that make the newest list, such as 3.");
  }
  if (options.cancelled && options.county) {
    throw new SetupError("--cancelled leaves every county alone, so it cannot go with --county.");
  }
  const fileCount = options.files === undefined ? undefined : Number(options.files);
  await withList(settings, async (ask) => {
    const leaving = await ask(countLeaving(fileCount));
    printLeaving(leaving);
    if (!isAnyoneWaiting(leaving)) return console.log("Nobody is waiting to leave the list.");

    const counties = chooseCounties(leaving, options);
    const removal = { cancelled: leaving.cancelled, counties, fileCount };
    for (const { county } of leaving.counties.filter((other) => !counties.includes(other))) {
      const name = countyName(county);
      console.log(`${name} is left alone. If the files hold all of it, use --county "${name}".`);
    }
    if (sizeOf(removal) === 0) return console.log("Nobody was removed.");
    const voters = plural(sizeOf(removal), "voter");
    if (!options.yes && !(await isConfirmed(`Take ${voters} off the list?`))) {
      return console.log(`Nobody was removed. To take ${voters} off the list, add --yes.`);
    }

    const progress = printProgress();
    const done = await removeVoters(ask, removal, (gone) =>
      progress("Removing", gone / sizeOf(removal)),
    );
    console.log(`Took ${plural(done.voters, "voter")} off the list. Their history is kept.`);
    console.log(`To take it back: porchlight voters bring-back ${done.id}`);
  });
}

export async function votersBringBack(settings: Settings, number: string): Promise<void> {
  if (!/^\d{1,9}$/.test(number)) {
    throw new SetupError("voters bring-back takes the number that voters remove printed.");
  }
  const voters = await withList(settings, (ask) => bringBack(ask, Number(number)));
  console.log(`Brought back ${plural(voters, "voter")}.`);
}
