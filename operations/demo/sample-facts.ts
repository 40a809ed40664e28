import { createHash } from "node:crypto";
import { campaign } from "#campaign/campaign.ts";
import type { Election, VoterFacts, Votes } from "#domain/voters/voter-facts.ts";
import { sexOf } from "./sample-people.ts";

// What a real list would say of each made-up voter. It follows from their id, so every demo is the same.

export type SampleVoter = {
  door_id: string;
  regn_num: string;
  first_name: string | undefined;
  last_name: string | undefined;
  phone: string | null;
  party: string | undefined;
  birth_year: number;
};

/** With the share who vote, of the young and of the rest. */
export const ELECTIONS: Array<Election & { turnout: [young: number, older: number] }> = [
  { kind: "general", day: "2018-11-06", turnout: [0.35, 0.7] },
  { kind: "general", day: "2020-11-03", turnout: [0.7, 0.88] },
  { kind: "primary", day: "2022-06-07", turnout: [0.15, 0.4] },
  { kind: "general", day: "2022-11-08", turnout: [0.25, 0.7] },
  { kind: "city_school", day: "2023-11-07", turnout: [0.1, 0.3] },
  { kind: "primary", day: "2024-06-04", turnout: [0.1, 0.3] },
  { kind: "general", day: "2024-11-05", turnout: [0.85, 0.9] },
];

const YOUNG_FROM = 1980;
const PRIMARY_LETTERS: Record<string, string> = { Democrat: "D", Republican: "R" };

/** Gives the next of 32 numbers from 0 up to 1. */
function diceOf(seed: string): () => number {
  const bytes = [...createHash("sha256").update(seed).digest()];
  return () => (bytes.pop() ?? 0) / 256;
}

function votesOf({ party, birth_year }: SampleVoter, since: string, roll: () => number): Votes {
  const votes: Votes = {};
  for (const { kind, day, turnout } of ELECTIONS) {
    const letter = kind === "primary" ? PRIMARY_LETTERS[party ?? ""] : "";
    if (letter === undefined || day < since) continue;
    if (roll() >= turnout[birth_year >= YOUNG_FROM ? 0 : 1]) continue;
    votes[day] = `${"PPPAAE"[Math.floor(roll() * 6)]}${letter}`;
  }
  return votes;
}

/** Every voter has every key, since they are inserted together. */
export function sampleFacts(voter: SampleVoter): {
  [Fact in keyof VoterFacts]: VoterFacts[Fact] | null;
} {
  const roll = diceOf(voter.regn_num);
  const upTo = (most: number) => 1 + Math.floor(roll() * most);
  const year = Math.min(voter.birth_year + 17 + upTo(6), 2024);
  const registered_on = `${year}-0${upTo(9)}-${10 + upTo(18)}`;
  const votes = votesOf(voter, registered_on, roll);
  const score = Math.min(99, 12 * Object.keys(votes).length + upTo(25));
  const box = { street: `PO Box ${upTo(900)}`, city: "Des Moines", state: "IA", zip_code: "50301" };
  return {
    sex: sexOf(voter.first_name),
    registered_on,
    status: Object.keys(votes).length === 0 ? "inactive" : "active",
    congressional: campaign.congressionalDistrict,
    phones: voter.phone ? [{ number: voter.phone, kind: roll() < 0.65 ? "mobile" : "home" }] : null,
    mailing_address: roll() < 0.08 ? box : null,
    votes,
    extras: { "Turnout score (sample)": String(score) },
  };
}
