import { isPlainlyAnother, type Nicknames } from "./compare-names.ts";
import { isSameStreet } from "./homes.ts";
import { type Pair, rankPairs } from "./pairs.ts";
import { type Party, type VoterRow, voterParty } from "./party.ts";
import { rivalsOf, sureKindOf } from "./sure.ts";

/** What one's own name in another town comes to, or a family's name on its street. */
const LEAST_SCORE = 10;

/** In a small town a house number nearly names the home, even where the street is garbled. */
const RARE_NUMBER = 2;

/** Among namesakes, with nothing to choose by, a best one would be a guess. */
function isGuess(best: Pair, next: Pair | undefined): boolean {
  return !isSameStreet(best.homes) && !best.sharesPhone && best.score === next?.score;
}

/** The likeliest of `voters` to be `subject`, or null if none is plausible. */
export function bestVoter(
  subject: Party,
  voters: VoterRow[],
  nicknames: Nicknames,
): { voter: VoterRow; isSure: boolean } | null {
  const pairs = rankPairs(subject, voters.map(voterParty), nicknames);
  const rowOf = ({ other }: Pair) => voters.find(({ id }) => id === other.id) as VoterRow;

  // An id can be mistyped too, or be the spouse's.
  const byId = pairs.filter((pair) => rowOf(pair).has_the_id);
  const [named] = byId;
  if (named && byId.length === 1 && !isPlainlyAnother(named.names)) {
    const isBettered = pairs.some(({ score }) => score > Math.max(named.score, LEAST_SCORE));
    const isSure = !isBettered && named.names.first !== "alike" && named.score >= 0;
    return { voter: rowOf(named), isSure };
  }

  const [best, next] = pairs;
  const isPlausible = (pair: Pair) =>
    pair.score + (rowOf(pair).has_rare_number ? RARE_NUMBER : 0) >= LEAST_SCORE;
  if (!best || !isPlausible(best) || isGuess(best, next)) {
    return named ? { voter: rowOf(named), isSure: false } : null;
  }
  const kind = named ? undefined : sureKindOf(best);
  const isSure = kind !== undefined && rivalsOf(kind, best, pairs, nicknames).length === 0;
  return { voter: rowOf(best), isSure };
}
