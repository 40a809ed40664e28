// What becomes of a stored record: which of its links end, which are made, and what staff are asked.

import { z } from "zod";
import type { Evidence } from "#domain/people/evidence.ts";
import {
  compareNames,
  isPlainlyAnother,
  type Nicknames,
  namesAgree,
  namesMayAgree,
} from "./compare-names.ts";
import { isSameHome, isSameStreet, leavesOut, mayBeSameHome } from "./homes.ts";
import { evidenceOf, type Pair, rankPairs } from "./pairs.ts";
import type { Party } from "./party.ts";
import { readName } from "./read-name.ts";
import { namesAllow, rivalsOf, SURE_KINDS, type SureKind, sureKindOf } from "./sure.ts";

/** How a record has been corrected since it was last matched, and the links that it has. */
export const historySchema = z.object({
  former_name: z.string().nullable(),
  has_new_email: z.boolean(),
  has_new_address: z.boolean(),
  ties: z.array(z.object({ other_id: z.string(), how: z.string() })),
});

export type History = z.infer<typeof historySchema>;

/** As `record_matches` takes it. */
export type Verdict = {
  record_id: string;
  untie: string[];
  /** The firmest first. One that cannot be linked after all is suggested. */
  links: Array<Suggestion & { how: SureKind }>;
  suggestions: Suggestion[];
  /** Records to match again. */
  ask_again: string[];
};

type Suggestion = { other_id: string; score: number; evidence: Evidence[] };

const MOST_JUDGED = 12;
const MOST_SUGGESTIONS = 3;

/** An e-mail or a phone that more people share is an office's. */
const MOST_SHARERS = 3;

/** More than this below the likeliest, a candidate is not worth anyone's time. */
const WITHIN = 8;

const isSureKind = (how: string): how is SureKind => SURE_KINDS.some((kind) => kind === how);

/** Only a correction of the record itself counts: a voter who moves or marries is the same person. */
function hasLostGrounds(kind: SureKind, pair: Pair, history: History): boolean {
  if (history.former_name !== null && !namesAllow(kind, pair)) return true;
  if (kind === "same_home") return history.has_new_address && !isSameHome(pair.homes);
  return (
    kind === "verified_address" && history.has_new_email && !pair.one.isAccount && !pair.sharesEmail
  );
}

/** Whoever linked "Buddy" to Harold knew better, so the name must also differ from what they saw. */
function isNowAnother(pair: Pair, { former_name }: History, nicknames: Nicknames): boolean {
  const change = compareNames(pair.one.name, readName(former_name), nicknames);
  return isPlainlyAnother(change) && isPlainlyAnother(pair.names);
}

const sharesReach = ({ sharesEmail, sharesPhone }: Pair) => sharesEmail || sharesPhone;

function isWorthAsking(pair: Pair, all: Pair[]): boolean {
  const { one, other, names, homes } = pair;
  if (isPlainlyAnother(names)) {
    const sharers = all.filter((each) => sharesReach(each) && isPlainlyAnother(each.names));
    return sharesReach(pair) && sharers.length <= MOST_SHARERS;
  }
  if (sharesReach(pair) || pair.isOwnAccount) return true;
  if (mayBeSameHome(homes)) {
    return names.last !== "different" ? names.weight > 0 : namesAgree({ ...names, last: "same" });
  }
  if (!namesMayAgree(names) || names.first === "initial") return false;
  if (isSameStreet(homes) || pair.sharesOwner) return true;

  // A name alone is worth asking about if nobody else on the list, or in their town, has it.
  if (!other.isVoter || one.hasVoter || homes.place === "different") return false;
  const isNamesake = (each: Pair) =>
    each !== pair &&
    each.other.isVoter &&
    namesMayAgree(each.names) &&
    each.homes.place !== "different";
  const isExact = names.last === "same" && names.first !== "slip" && names.first !== "similar";
  return isExact && !all.some(isNamesake);
}

function suggestionOf(pair: Pair, ...more: Array<Evidence | false>): Suggestion {
  const evidence = [...evidenceOf(pair), ...more.filter((finding) => finding !== false)];
  return { other_id: pair.other.id, score: pair.score, evidence };
}

/** Among `candidates` are all the records that `subject` is tied to. */
export function judge(
  subject: Party,
  history: History,
  candidates: Party[],
  nicknames: Nicknames,
): Verdict {
  const pairs = rankPairs(subject, candidates, nicknames);
  const verdict: Verdict = {
    record_id: subject.id,
    untie: [],
    links: [],
    suggestions: [],
    ask_again: [],
  };

  for (const [rank, pair] of pairs.entries()) {
    const how = history.ties.find(({ other_id }) => other_id === pair.other.id)?.how;
    if (rank >= MOST_JUDGED && !how) continue;
    const kind = sureKindOf(pair);
    const rivals = kind ? rivalsOf(kind, pair, pairs, nicknames) : [];
    const isRenamed =
      how !== undefined && !isSureKind(how) && isNowAnother(pair, history, nicknames);
    // A form that anyone can send must not end someone else's link.
    const isInDoubt = how === kind && rivals.some((rival) => rival.isTrusted);
    if (
      isRenamed ||
      (how && isSureKind(how) && (isInDoubt || hasLostGrounds(how, pair, history)))
    ) {
      verdict.untie.push(pair.other.id);
    }

    // "100 Main St" may fit a namesake in another town, whom only its own candidates would show.
    const { other } = pair;
    const isVaguer = kind === "same_home" && !other.isVoter && leavesOut(other.home, subject.home);
    if (kind && rivals.length === 0 && !isVaguer) {
      verdict.links.push({ ...suggestionOf(pair), how: kind });
    } else if (
      isVaguer &&
      other.personId !== subject.personId &&
      !leavesOut(subject.home, other.home)
    ) {
      verdict.ask_again.push(other.id);
    } else if (isRenamed || isWorthAsking(pair, pairs)) {
      verdict.suggestions.push(
        suggestionOf(pair, rivals.length > 0 && "another_fits", isRenamed && "name_changed"),
      );
    }
  }

  verdict.links.sort((a, b) => SURE_KINDS.indexOf(a.how) - SURE_KINDS.indexOf(b.how));
  return { ...verdict, suggestions: fewest(verdict, subject, pairs) };
}

/** One for each other person, and only the likeliest few. */
function fewest({ suggestions, untie }: Verdict, subject: Party, pairs: Pair[]): Suggestion[] {
  const personOf = new Map(pairs.map(({ other }) => [other.id, other.personId]));
  const seen = new Set(untie.length > 0 ? [] : [subject.personId]);
  const distinct = suggestions.filter(({ other_id }) => {
    const person = personOf.get(other_id) ?? other_id;
    return !seen.has(person) && seen.add(person);
  });
  const least = (distinct[0]?.score ?? 0) - WITHIN;
  return distinct.filter(
    ({ score, evidence }, at) =>
      (at < MOST_SUGGESTIONS && score >= least) || evidence.includes("name_changed"),
  );
}
