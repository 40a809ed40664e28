import { z } from "zod";
import { phoneKey } from "#domain/formats/phone.ts";
import { type Home, homeAt, readHome, type WrittenHome } from "./homes.ts";
import { type Name, readListedName, readName } from "./read-name.ts";

const text = z.string();
const maybeText = z.string().nullable();

/** As `private.voters_like` gives one. */
export const voterSchema = z.object({
  id: text,
  regn_num: maybeText,
  first_name: text,
  middle_name: text,
  last_name: text,
  name_suffix: text,
  phone: maybeText,
  house_number: text,
  street: text,
  unit: text,
  city: text,
  zip_code: text,
  /** Hardly anyone else in the probe's town has their house number, which is the probe's. */
  has_rare_number: z.boolean(),
  /** The probe gave their voter id. */
  has_the_id: z.boolean(),
});

/** As `private.records_to_match` gives one. */
export const recordSchema = z.object({
  id: text,
  name: maybeText,
  email: maybeText,
  phone: maybeText,
  address: maybeText,
  city: maybeText,
  zip_code: maybeText,
  person_id: text,
  has_voter: z.boolean(),
  differs_from: z.array(text),
  owner_id: maybeText,
  made_by: maybeText,
  is_account: z.boolean(),
  is_trusted: z.boolean(),
});

export type VoterRow = z.infer<typeof voterSchema>;
export type RecordRow = z.infer<typeof recordSchema>;

/** One side of a comparison: a voter, another record, or a row of a file. */
export type Party = {
  id: string;
  name: Name;
  home: Home;
  email: string;
  phone: string;
  personId: string;
  isVoter: boolean;
  /** Their person is on the voter list. */
  hasVoter: boolean;
  /** The people whom someone has found to be others. */
  differsFrom: string[];
  /** The supporter whose contact it is. */
  ownerId: string | null;
  /** The account that sent this form, or that joined by this contact's invitation. */
  madeBy: string | null;
  isAccount: boolean;
  /** It is from the list, a verified account, or such an account's contacts. */
  isTrusted: boolean;
};

export type WrittenPerson = WrittenHome & Record<"name" | "email" | "phone", string | null>;

function numberOf(phone: string | null): string {
  const key = phoneKey(phone ?? "");
  return key.length >= 10 ? key : "";
}

function stranger(id: string, name: Name, home: Home, phone: string | null): Party {
  return {
    id,
    name,
    home,
    email: "",
    phone: numberOf(phone),
    personId: id,
    isVoter: false,
    hasVoter: false,
    differsFrom: [],
    ownerId: null,
    madeBy: null,
    isAccount: false,
    isTrusted: true,
  };
}

export function writtenParty(id: string, person: WrittenPerson): Party {
  const party = stranger(id, readName(person.name), readHome(person), person.phone);
  return { ...party, email: person.email?.toLowerCase() ?? "" };
}

export function recordParty(record: RecordRow): Party {
  return {
    ...writtenParty(record.id, record),
    personId: record.person_id,
    hasVoter: record.has_voter,
    differsFrom: record.differs_from,
    ownerId: record.owner_id,
    madeBy: record.made_by,
    isAccount: record.is_account,
    isTrusted: record.is_trusted,
  };
}

export function voterParty(voter: VoterRow): Party {
  const party = stranger(voter.id, readListedName(voter), homeAt(voter), voter.phone);
  return { ...party, isVoter: true, hasVoter: true };
}
