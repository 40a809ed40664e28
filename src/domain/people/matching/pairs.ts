import type { Evidence } from "#domain/people/evidence.ts";
import { compareNames, type NameLikeness, type Nicknames } from "./compare-names.ts";
import { compareHomes, type HomeLikeness, isSameHome, isSameStreet } from "./homes.ts";
import type { Party } from "./party.ts";

export type Pair = {
  one: Party;
  other: Party;
  names: NameLikeness;
  homes: HomeLikeness;
  sharesEmail: boolean;
  sharesPhone: boolean;
  sharesOwner: boolean;
  /** One is an account, and the other is what it made or joined by. */
  isOwnAccount: boolean;
  /** The greater, the likelier that they are one person. */
  score: number;
};

const [EMAIL, PHONE, OWNER] = [12, 10, 6];

export function comparePair(one: Party, other: Party, nicknames: Nicknames): Pair {
  const names = compareNames(one.name, other.name, nicknames);
  const homes = compareHomes(one.home, other.home);
  const shares = (field: "email" | "phone" | "ownerId") =>
    Boolean(one[field]) && one[field] === other[field];
  const [sharesEmail, sharesPhone, sharesOwner] = [
    shares("email"),
    shares("phone"),
    shares("ownerId"),
  ];

  // A home, a phone and an e-mail all say the same thing: one household.
  const shared = [sharesEmail && EMAIL, sharesPhone && PHONE, sharesOwner && OWNER];
  const [most = 0, next = 0] = [homes.weight, ...shared.map(Number)].sort((a, b) => b - a);
  const score = names.weight + most + next / 4 + Math.min(homes.weight, 0);
  const isOwnAccount = one.madeBy === other.id || other.madeBy === one.id;
  return { one, other, names, homes, sharesEmail, sharesPhone, sharesOwner, isOwnAccount, score };
}

/** Each of `candidates` against `subject`, the likeliest first. */
export function rankPairs(subject: Party, candidates: Party[], nicknames: Nicknames): Pair[] {
  return candidates
    .map((candidate) => comparePair(subject, candidate, nicknames))
    .sort((a, b) => b.score - a.score || (a.other.id < b.other.id ? -1 : 1));
}

const OF_FIRST: Record<NameLikeness["first"], Evidence> = {
  same: "same_first_name",
  nickname: "nickname",
  loose_nickname: "nickname",
  slip: "similar_first_name",
  similar: "similar_first_name",
  alike: "similar_first_name",
  initial: "initial",
  middle: "middle_name",
  missing: "missing_name",
  different: "different_first_name",
};

const OF_LAST: Record<NameLikeness["last"], Evidence> = {
  same: "same_last_name",
  slip: "similar_last_name",
  similar: "similar_last_name",
  part: "part_of_last_name",
  missing: "missing_name",
  different: "different_last_name",
};

function ofHomes(homes: HomeLikeness): Evidence[] {
  if (homes.place === "different") return ["different_town"];
  if (isSameHome(homes)) return ["same_home"];
  if (homes.unit === "different") return ["same_building", "different_unit"];
  if (isSameStreet(homes)) return [homes.house === "same" ? "similar_address" : "same_street"];
  const town: Evidence[] = homes.place === "same" ? ["same_town"] : [];
  return homes.street === "different" ? [...town, "different_address"] : town;
}

export function evidenceOf({ names, homes, ...pair }: Pair): Evidence[] {
  const isSameName = names.first === "same" && names.last === "same";
  const findings: Array<Evidence | false> = [
    ...(isSameName ? ["same_name" as const] : [OF_FIRST[names.first], OF_LAST[names.last]]),
    names.isSwapped && "swapped_names",
    names.middle === "different" && "different_middle_name",
    names.generation === "different" && "different_suffix",
    names.generation === "one" && "one_suffix",
    ...ofHomes(homes),
    pair.sharesEmail && "same_email",
    pair.sharesPhone && "same_phone",
    pair.sharesOwner && "same_owner",
    pair.isOwnAccount && "own_account",
  ];
  return [...new Set(findings.filter((finding) => finding !== false))];
}
