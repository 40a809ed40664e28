// What the list holds of a voter for targeting: see supabase/schemas/voters/voters.sql.

export const SEXES = { F: "Female", M: "Male", X: "Another sex" } as const;

export const STATUSES = { active: "Active", inactive: "Inactive", pending: "Pending" } as const;

export const PHONE_KINDS = {
  mobile: "Mobile",
  home: "Home",
  work: "Work",
  unknown: "Phone",
} as const;

export const ELECTION_KINDS = {
  general: "General",
  primary: "Primary",
  city_school: "City or school",
  special: "Special",
} as const;

export const VOTE_METHODS = {
  P: "At the polls",
  A: "Absentee",
  E: "Early, in person",
  V: "Provisional",
  U: "Method not given",
} as const;

export const BALLOT_STANDINGS = {
  requested: "Requested",
  sent: "Sent",
  returned: "Returned",
  rejected: "Rejected",
  void: "Void",
} as const;

export type ElectionKind = keyof typeof ELECTION_KINDS;

export type BallotStanding = keyof typeof BALLOT_STANDINGS;

/** `day` is YYYY-MM-DD. */
export type Election = { kind: ElectionKind; day: string };

export type VoterPhone = { number: string; kind: keyof typeof PHONE_KINDS };

export type MailingAddress = { street: string; city: string; state: string; zip_code: string };

/** By the election's day: the method's letter, and for a primary the party's initial, as in "AD". */
export type Votes = Record<string, string>;

/** What a file does not say is left out. */
export type VoterFacts = {
  birth_year?: number;
  sex?: keyof typeof SEXES;
  registered_on?: string;
  /** A cancelled voter is never added, and one who is known may be taken off the list. */
  status?: keyof typeof STATUSES | "cancelled";
  /** Districts have no leading zeros. */
  congressional?: string;
  state_senate?: string;
  state_house?: string;
  /** Null where the file has columns for it and they are empty: their mail goes home again. */
  mailing_address?: MailingAddress | null;
  /** Every number, the best first. */
  phones?: VoterPhone[];
  votes?: Votes;
  /** The other columns that staff chose to keep, by header. */
  extras?: Record<string, string>;
};
