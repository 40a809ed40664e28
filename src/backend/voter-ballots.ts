import { z } from "zod";
import { localDay } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { ballotCountsSchema, electionName } from "#domain/voters/ballot.ts";
import { type BallotFile, readBallotFile } from "#domain/voters/ballot-file.ts";
import { BATCH_IDS, type LineProblem, UNKNOWN_ID } from "#domain/voters/id-file.ts";
import type { ListFile } from "#domain/voters/list-file.ts";
import { type Ask, type Call, parsed } from "./calls.ts";
import { describeMarking, describeProblems, type Marking } from "./voter-marks.ts";

const currentElectionSchema = z.object({
  day: z.string().nullable(),
  place: z.enum(["current", "next", "other"]),
});

/** The election that a file is for, and what that is to the campaign. */
export type Destination = { election: string | null; place: "current" | "next" | "other" };

export type StoredBallots = Marking & Destination & { hasStandings: boolean; outdated: number };

const storedSchema = z.object({
  changed: z.number(),
  outdated: z.number(),
  unknown: z.array(z.string()),
});

export function openBallots(file: ListFile): Promise<BallotFile> {
  return readBallotFile(file, localDay(Date.now()));
}

/** For a file that names this day, or none. */
export function destinationOf(named: string | null): Call<Destination> {
  return parsed(
    currentElectionSchema.transform(({ day, place }) => ({ election: named ?? day, place })),
    (client) => client.rpc("get_current_election", { file_day: named ?? undefined }),
  );
}

export const ballotCounts = parsed(ballotCountsSchema, (client) => client.rpc("count_ballots"));

async function settle(ask: Ask): Promise<number> {
  let total = 0;
  for (;;) {
    const changed = await ask((client) => client.rpc("settle_ballots"));
    if (changed === 0) return total;
    total += changed;
  }
}

/** Gives how many voters' standings that changed. The server finishes an interrupted run. */
export async function chooseElection(ask: Ask, day: string): Promise<number> {
  await ask((client) => client.rpc("choose_election", { day }));
  return settle(ask);
}

/** The same, but ballots that came with no day stay current if they can be for this one. */
export async function setElectionDay(ask: Ask, day: string): Promise<number> {
  await ask((client) => client.rpc("set_election_day", { day }));
  return settle(ask);
}

/** Doing it again changes nobody twice, so an interrupted run is simply repeated. */
export async function storeBallots(
  ask: Ask,
  file: BallotFile,
  given: string | null,
  onProgress?: (part: number) => void,
): Promise<StoredBallots> {
  const named = file.election ?? given;
  const destination = await ask(destinationOf(named));
  const marking_id = await ask((client) =>
    client.rpc("start_marking", {
      file_name: file.name,
      id_kind: file.idKind ?? undefined,
      election_day: named ?? undefined,
      as_of: file.asOf ?? undefined,
      has_standings: file.hasStandings,
      will_finish: true,
    }),
  );

  const problems: LineProblem[] = [...file.problems];
  const tally = { changed: 0, unchanged: 0, outdated: 0 };
  for (let start = 0; start < file.ballots.length; start += BATCH_IDS) {
    const batch = file.ballots.slice(start, start + BATCH_IDS);
    const ballots = batch.map(({ id, ballot }) => ({ id, ...ballot }));
    const { changed, outdated, unknown } = storedSchema.parse(
      await ask((client) => client.rpc("store_ballots", { marking_id, ballots })),
    );
    const unknownIds = new Set(unknown);
    for (const { id, lines } of batch.filter(({ id }) => unknownIds.has(id))) {
      problems.push(...lines.map((line) => ({ line, id, cause: UNKNOWN_ID })));
    }
    tally.changed += changed;
    tally.outdated += outdated;
    tally.unchanged += batch.length - unknown.length - changed - outdated;
    onProgress?.((start + batch.length) / file.ballots.length);
  }
  await ask((client) => client.rpc("finish_marking", { marking_id }));
  await settle(ask);

  problems.sort((one, other) => one.line - other.line);
  const { hasStandings } = file;
  return { id: marking_id, tag: null, hasStandings, problems, ...tally, ...destination };
}

const sentences = (...parts: Array<string | false>) => parts.filter(Boolean).join(" ");

/** What to know of a file before it is stored, beside its counts. */
export function notesOn({ ballots, problems, leftOut, election }: BallotFile): string[] {
  const repeats = ballots.reduce((sum, { lines }) => sum + lines.length - 1, 0);
  const elsewhere = ballots.filter(({ ballot }) => ballot.election !== election).length;
  const [first] = problems;
  return [
    repeats > 0 &&
      `${plural(repeats, "line repeats", "lines repeat")} a voter, who is counted once.`,
    elsewhere > 0 &&
      `${plural(elsewhere, "more ballot is", "more ballots are")} for another election.`,
    leftOut.length > 0 && `These columns are not read: ${leftOut.join(", ")}.`,
    first &&
      `${plural(problems.length, "line")} cannot be used. Line ${first.line}: ${first.cause}`,
  ].flatMap((note) => note || []);
}

/** An old file that is loaded by mistake takes its voters off the lists, so say what it is. */
function pastNote({ election, place }: Destination): string | false {
  const isPast = place !== "other" && election !== null && election < localDay(Date.now());
  return isPast && "That election's day has passed.";
}

export function describeDestination(destination: Destination): string {
  const name = electionName(destination.election);
  const words = {
    current: `The file is for ${name}. Whoever has returned a good ballot leaves the walk lists.`,
    next: `The file is for ${name}, and storing it makes that the current one. Those who voted in the last come back on the lists.`,
    other: `The file is for ${name}, which is not the current one. It takes nobody off the lists.`,
  }[destination.place];
  return sentences(words, pastNote(destination));
}

export function describeStored(stored: StoredBallots): string {
  const { changed, unchanged, outdated, election, place } = stored;
  if (!stored.hasStandings && place === "current") return describeMarking(stored);
  return sentences(
    `Updated the ballots of ${plural(changed, "voter")} for ${electionName(election)}.`,
    pastNote(stored),
    place === "next" && "That is now the current election.",
    place === "other" && "That is not the current election, so nobody left the lists.",
    unchanged > 0 && `${plural(unchanged, "was", "were")} as before.`,
    outdated > 0 && `${plural(outdated, "keeps", "keep")} what a later file said.`,
    describeProblems(stored.problems),
  );
}
