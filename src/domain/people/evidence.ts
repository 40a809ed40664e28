/** What the matcher found in a pair of records. The codes are stored in `private.suggestions.evidence`. */

type Finding = {
  words: string;
  /** Whether it speaks for their being one person. */
  agrees: boolean;
};

const pro = (words: string): Finding => ({ words, agrees: true });
const con = (words: string): Finding => ({ words, agrees: false });

const FINDINGS = {
  same_name: pro("Same name"),
  same_first_name: pro("Same first name"),
  nickname: pro("Nickname"),
  initial: pro("Same initial"),
  middle_name: pro("Goes by middle name"),
  similar_first_name: pro("Similar first name"),
  same_last_name: pro("Same last name"),
  similar_last_name: pro("Similar last name"),
  part_of_last_name: pro("Shares part of the last name"),
  swapped_names: pro("First and last names swapped"),
  same_home: pro("Same home"),
  similar_address: pro("Similar address"),
  same_building: pro("Same building"),
  same_street: pro("Same street"),
  same_town: pro("Same town"),
  same_email: pro("Same e-mail"),
  same_phone: pro("Same phone"),
  same_voter_id: pro("The file gives this voter's id"),
  signed_up_at_door: pro("Signed up at this voter's door"),
  own_account: pro("The account used this invitation or form"),
  same_owner: pro("In one supporter's contacts"),

  different_first_name: con("Different first name"),
  different_middle_name: con("Different middle name"),
  different_last_name: con("Different last name"),
  missing_name: con("Part of the name is missing"),
  different_suffix: con("Jr. or Sr. differs"),
  one_suffix: con("Only one says Jr. or Sr."),
  different_unit: con("Different apartment"),
  different_address: con("Different address"),
  different_town: con("Different town"),
  another_fits: con("Someone else fits too"),
  name_changed: con("Linked before the name was changed"),
};

export type Evidence = keyof typeof FINDINGS;

const isEvidence = (code: string): code is Evidence => Object.hasOwn(FINDINGS, code);

/** In the order above: what agrees, then what differs. A code from a newer server is left out. */
export function describeEvidence(codes: readonly string[]): Array<Finding & { code: Evidence }> {
  return Object.keys(FINDINGS)
    .filter(isEvidence)
    .filter((code) => codes.includes(code))
    .map((code) => ({ code, ...FINDINGS[code] }));
}
