import { bestVoter } from "#domain/people/matching/best-voter.ts";
import { type FileRow, readFileRows } from "#domain/people/matching/file-rows.ts";
import { voterParty } from "#domain/people/matching/party.ts";
import { SetupError } from "#operations/setup-error.ts";
import type { ServiceClient } from "../supabase/functions/_shared/service-client.ts";
import {
  BATCH_SIZE,
  findNicknames,
  findVoters,
} from "../supabase/functions/match-people/candidates.ts";
import { readContactFile, unreadable } from "./contact-file.ts";
import type { Settings } from "./settings.ts";
import { withCampaign } from "./with-campaign.ts";

export type RowMatch = { row: number; sheet?: string; regn_num: string | null; sure: boolean };

async function matchBatch(database: ServiceClient, rows: FileRow[]): Promise<RowMatch[]> {
  const probes = rows.map(({ probe }) => probe);
  const voters = await findVoters(database, probes);
  const parties = [...rows.map(({ subject }) => subject), ...voters.flat().map(voterParty)];
  const nicknames = await findNicknames(database, parties);
  return rows.map(({ row, sheet, subject }, at) => {
    const best = bestVoter(subject, voters[at] ?? [], nicknames);
    const regn_num = best?.voter.regn_num ?? null;
    return { row, sheet, regn_num, sure: regn_num !== null && best?.isSure === true };
  });
}

export async function matchRows(database: ServiceClient, rows: FileRow[]): Promise<RowMatch[]> {
  const matches: RowMatch[] = [];
  for (let from = 0; from < rows.length; from += BATCH_SIZE) {
    matches.push(...(await matchBatch(database, rows.slice(from, from + BATCH_SIZE))));
  }
  return matches;
}

export async function peopleMatch(settings: Settings, file: string): Promise<void> {
  const table = await readContactFile(file);
  const rows = readFileRows(table);
  if (typeof rows === "string") throw unreadable(file, rows);
  for (const { row, message } of table.problems) console.error(`Row ${row}: ${message}`);
  for (const { row, problem } of rows) if (problem) console.error(`Row ${row}: ${problem}`);

  const matches = await withCampaign(settings, (database) =>
    matchRows(database, rows).catch((error: Error) => {
      throw new SetupError(`It stopped: ${error.message}\nNothing was changed. Run it again.`);
    }),
  );
  console.log(JSON.stringify(matches, null, 2));
}
