// When two records are one person beyond reasonable doubt. A wrong link is worse than a missed one.

import { type Nicknames, namesAgree, namesMayAgree } from "./compare-names.ts";
import { isSameHome } from "./homes.ts";
import { comparePair, type Pair } from "./pairs.ts";
import type { Party } from "./party.ts";

export const SURE_KINDS = ["own_account", "verified_address", "same_home"] as const;

export type SureKind = (typeof SURE_KINDS)[number];

const isNameless = ({ name }: Party) => name.readings.length === 0;
const isVerifiedAccount = (party: Party) => party.isAccount && party.isTrusted;

/** Whether the names allow a link of this kind. */
export function namesAllow(kind: SureKind, { one, other, names }: Pair): boolean {
  // An invitation can be passed on, so whoever joined by it must have the contact's whole name.
  const isOwnForm = kind === "own_account" && !one.ownerId && !other.ownerId;
  if (isNameless(one) || isNameless(other)) {
    // An account with no name says nothing of which of a couple filled in a form.
    const isNamedForm = [one, other].some((party) => !party.isAccount && !isNameless(party));
    return isOwnForm || (kind === "verified_address" && !isNamedForm);
  }
  if (one.name.mayBeAnother || other.name.mayBeAnother) return false;
  if (!isOwnForm) return namesAgree(names);
  // Someone who is signed in may still sign for a spouse.
  const first = ["loose_nickname", "initial"].includes(names.first) ? "same" : names.first;
  return namesAgree({ ...names, first, last: "same" });
}

/** What would make the pair sure, if nobody else fits. */
export function sureKindOf(pair: Pair): SureKind | undefined {
  const { one, other } = pair;
  // One building can house a Chen and a Cheng.
  const mayBeNeighbor =
    pair.names.last === "slip" && Boolean(one.home.unit) !== Boolean(other.home.unit);
  const grounds: Record<SureKind, boolean> = {
    own_account: pair.isOwnAccount,
    verified_address: pair.sharesEmail && (isVerifiedAccount(one) || isVerifiedAccount(other)),
    same_home: isSameHome(pair.homes) && !mayBeNeighbor,
  };
  return SURE_KINDS.find((kind) => grounds[kind] && namesAllow(kind, pair));
}

function areTwoPeople(kind: SureKind, { one, other, names, ...pair }: Pair): boolean {
  if (one.personId === other.personId) return false;
  const differs = (field: "email" | "phone") => Boolean(one[field] && other[field]);
  return (
    (one.hasVoter && other.hasVoter) ||
    one.differsFrom.includes(other.personId) ||
    other.differsFrom.includes(one.personId) ||
    (!isNameless(one) && !isNameless(other) && !namesMayAgree(names)) ||
    names.generation === "one" ||
    (kind === "same_home" && !isSameHome(pair.homes)) ||
    // One supporter who keeps two Bob Lunds, each with his own number, may know a father and a son.
    (pair.sharesOwner &&
      !pair.sharesEmail &&
      !pair.sharesPhone &&
      (differs("email") || differs("phone")))
  );
}

/** Whether `rival` has the same grounds as `pair`, and a name that fits nearly as well. */
function fitsToo(kind: SureKind, pair: Pair, rival: Pair): boolean {
  const isOutdone =
    (pair.names.generation === "same" && rival.names.generation !== "same") ||
    (pair.names.first === "same" &&
      ["similar", "initial"].includes(rival.names.first) &&
      !rival.other.isVoter);
  const hasGrounds = kind === "same_home" ? isSameHome(rival.homes) : rival.sharesEmail;
  // Whoever typed a name wrongly may have meant either twin.
  const names =
    rival.names.first === "alike" && pair.names.first === "slip"
      ? { ...rival.names, first: pair.names.first }
      : rival.names;
  return hasGrounds && !isOutdone && namesMayAgree(names);
}

/**
 * The records that show another person who could be either side of `pair`. `all` is its first
 * side against every candidate.
 */
export function rivalsOf(kind: SureKind, pair: Pair, all: Pair[], nicknames: Nicknames): Party[] {
  if (kind === "own_account") return [];
  const { other: target } = pair;
  const others = all.filter((each) => each !== pair);

  const fitting = others.filter((each) => fitsToo(kind, pair, each));
  const voters = fitting.filter(({ other }) => other.isVoter);
  const forSubject = fitting.filter(
    ({ other }) =>
      (other.isVoter && voters.length > 1) ||
      areTwoPeople(kind, comparePair(other, target, nicknames)),
  );
  const forTarget = others.filter(
    (each) =>
      !(each.other.hasVoter && target.hasVoter && each.other.personId !== target.personId) &&
      areTwoPeople(kind, each) &&
      fitsToo(kind, pair, comparePair(each.other, target, nicknames)),
  );
  return [...forSubject, ...forTarget].map(({ other }) => other);
}
