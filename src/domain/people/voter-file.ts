import { z } from "zod";
import { formatDate } from "#domain/formats/dates.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { ballotSchema } from "#domain/voters/ballot.ts";
import { PARTIES } from "#domain/voters/party.ts";
import {
  ELECTION_KINDS,
  PHONE_KINDS,
  SEXES,
  STATUSES,
  VOTE_METHODS,
} from "#domain/voters/voter-facts.ts";

// What the voter list says of a person, beyond their name and home: see private.voter_file_of.

const text = z.string().nullable();

export const voterFileSchema = z.object({
  sex: text,
  registered_on: text,
  status: text,
  congressional: text,
  state_senate: text,
  state_house: text,
  mailing_address: z.record(z.string(), text).nullable(),
  phones: z.array(z.object({ number: z.string(), kind: z.string() })),
  extras: z.record(z.string(), z.coerce.string()),
  /** The latest first. */
  votes: z.array(z.object({ day: z.string(), vote: z.string(), kind: text })),
  /** For the current election. */
  ballot: ballotSchema.nullable(),
});

export type VoterFile = z.infer<typeof voterFileSchema>;

const wordsFor = (words: Record<string, string>, code: string | null) => code && words[code];
const joined = (between: string, ...parts: unknown[]) => parts.filter(Boolean).join(between);

/** Labels and their lines, less what the list does not say. */
export function factsIn(file: VoterFile): Array<[label: string, lines: string]> {
  const { street, city, state, zip_code } = file.mailing_address ?? {};
  const districts = {
    "U.S. House": file.congressional,
    "State Senate": file.state_senate,
    "State House": file.state_house,
  };
  const facts: Array<[string, string]> = [
    ["Sex", wordsFor(SEXES, file.sex) ?? ""],
    [
      "Registration",
      joined(
        " · ",
        wordsFor(STATUSES, file.status),
        file.registered_on && `Since ${formatDate(file.registered_on)}`,
      ),
    ],
    [
      "Districts",
      joined(
        "\n",
        ...Object.entries(districts).map(([body, number]) => number && `${body} ${number}`),
      ),
    ],
    ["Mailing address", joined("\n", street, joined(" ", joined(", ", city, state), zip_code))],
    [
      "Phones",
      file.phones
        .map(({ number, kind }) =>
          joined(" · ", formatRecipient(number), kind !== "unknown" && wordsFor(PHONE_KINDS, kind)),
        )
        .join("\n"),
    ],
    ...Object.entries(file.extras),
  ];
  return facts.filter(([, lines]) => lines !== "");
}

/** "Primary · Absentee · Democrat". */
export function describeVote({ vote, kind }: VoterFile["votes"][number]): string {
  const [method = "U", initial] = vote;
  return joined(
    " · ",
    wordsFor(ELECTION_KINDS, kind) ?? "Election",
    method !== "U" && wordsFor(VOTE_METHODS, method),
    initial && PARTIES.find((party) => party.startsWith(initial)),
  );
}
