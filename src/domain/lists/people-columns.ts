import { z } from "zod";
import { type Channel, STANDING_WORDS, standingsSchema } from "#domain/consent/standing.ts";
import { phoneKey } from "#domain/formats/phone.ts";
import { ELECTION_KINDS, type Election } from "#domain/voters/voter-facts.ts";
import { postalAddress, postalSourceSchema } from "./postal-address.ts";

const text = z.string();
const byName = z.record(text, text);

/** From `private.exported_people`, which leaves out what is not known. */
export const exportedPersonSchema = z
  .object({
    name: text,
    regn_num: text,
    van_id: text,
    first_name: text,
    middle_name: text,
    last_name: text,
    name_suffix: text,
    home: postalSourceSchema,
    mailing_address: byName,
    precinct: text,
    county: text,
    party: text,
    birth_year: z.number(),
    sex: text,
    status: text,
    registered_on: text,
    congressional: text,
    state_senate: text,
    state_house: text,
    ballot: text,
    votes: byName,
    extras: byName,
    support: z.number(),
    tags: z.array(text),
    email: text,
    phone: text,
    phones: z.array(z.object({ number: text, kind: text })),
    /** A voter's number from a sign-up or a form, and not from the voter list. */
    given_phone: text,
    /** By address or number. One that is not here has not been asked. */
    standings: z.record(text, standingsSchema),
    do_not_contact: z.boolean(),
    do_not_mail: z.boolean(),
    do_not_walk: z.boolean(),
    gone_as: z.enum(["moved", "deceased"]),
  })
  .partial();

export type ExportedPerson = z.infer<typeof exportedPersonSchema>;

/** What the people of one export need columns for. */
export type PeopleShape = { phones: number; elections: Election[]; kept_columns: string[] };

function lineOf(person: ExportedPerson, homeState: string) {
  const { phone, phones = [], home } = person;
  const isFirst = ({ number }: { number: string }) => phoneKey(number) === phoneKey(phone ?? "");
  const first = phone ? [{ number: phone, kind: phones.find(isFirst)?.kind ?? "unknown" }] : [];
  return {
    person,
    home: home && postalAddress(home, homeState),
    phones: [...first, ...phones.filter((other) => !isFirst(other))],
  };
}

type Line = ReturnType<typeof lineOf>;

type Cell = (line: Line) => string | number | undefined;

type Column = [header: string, cell: Cell];

const yesOrNo = (answer?: boolean) => (answer ? "yes" : "no");

function standingOf(channel: Channel, addressOf: (line: Line) => string | undefined): Cell {
  return (line) => {
    const address = addressOf(line);
    return address && STANDING_WORDS[line.person.standings?.[address]?.[channel] ?? "not_asked"];
  };
}

/** No number goes out without its own standings beside it. */
function standingsBeside(name: string, numberOf: (line: Line) => string | undefined): Column[] {
  return [
    [name ? `${name} text standing` : "Text standing", standingOf("text", numberOf)],
    [name ? `${name} call standing` : "Call standing", standingOf("call", numberOf)],
  ];
}

function phoneDetails(at: number): Column[] {
  const name = at === 0 ? "" : `Phone ${at + 1}`;
  const numberOf = ({ phones }: Line) => phones[at]?.number;
  const kindOf: Cell = ({ phones }) => phones[at]?.kind.replace("unknown", "");
  return [
    ...(name ? [[name, numberOf] satisfies Column] : []),
    [`${name || "Phone"} type`, kindOf],
    ...standingsBeside(name, numberOf),
  ];
}

const LEADING: Record<string, Cell> = {
  REGN_NUM: ({ person }) => person.regn_num,
  VANID: ({ person }) => person.van_id,
  Name: ({ person }) => person.name,
  Address: ({ home }) => home?.street,
  City: ({ home }) => home?.city,
  State: ({ home }) => home?.state,
  ZIP: ({ home }) => home?.zip_code,
  Party: ({ person }) => person.party,
  Ballot: ({ person }) => person.ballot,
  Phone: ({ phones }) => phones[0]?.number,
};

/** Every such file starts with these. */
export const LEADING_HEADERS = Object.keys(LEADING);

const FACTS: Record<string, Cell> = {
  "Sign-up number": ({ person }) => person.given_phone,
  ...Object.fromEntries(standingsBeside("Sign-up number", ({ person }) => person.given_phone)),
  Email: ({ person }) => person.email,
  "E-mail standing": standingOf("email", ({ person }) => person.email),
  "Do not contact": ({ person }) => yesOrNo(person.do_not_contact),
  "Do not mail": ({ person }) => yesOrNo(person.do_not_mail),
  "Do not walk": ({ person }) => yesOrNo(person.do_not_walk),
  "Reported as": ({ person }) => person.gone_as,
  Support: ({ person }) => person.support,
  Tags: ({ person }) => person.tags?.join("; "),
  County: ({ person }) => person.county,
  Precinct: ({ person }) => person.precinct,
  Congressional: ({ person }) => person.congressional,
  "State Senate": ({ person }) => person.state_senate,
  "State House": ({ person }) => person.state_house,
  "Birth year": ({ person }) => person.birth_year,
  Sex: ({ person }) => person.sex,
  "Registration date": ({ person }) => person.registered_on,
  "Registration status": ({ person }) => person.status,
  "Mailing address": ({ person }) => person.mailing_address?.street,
  "Mailing city": ({ person }) => person.mailing_address?.city,
  "Mailing state": ({ person }) => person.mailing_address?.state,
  "Mailing ZIP": ({ person }) => person.mailing_address?.zip_code,
  // As the voter list spelled them, so that importing this file renames nobody.
  FIRST_NAME: ({ person }) => person.first_name,
  MIDDLE_NAME: ({ person }) => person.middle_name,
  LAST_NAME: ({ person }) => person.last_name,
  NAME_SUFFIX: ({ person }) => person.name_suffix,
};

/** In words that the voter import reads back. Its letters would not all be: a file's V means "voted". */
const METHOD_WORDS: Record<string, string> = {
  P: "Polls",
  A: "Absentee",
  E: "Early",
  V: "Provisional",
};

function electionColumn({ kind, day }: Election): Column {
  const cell: Cell = ({ person }) => {
    const [method, party] = person.votes?.[day] ?? "";
    const word = method && (METHOD_WORDS[method] ?? "Voted");
    return party && kind === "primary" ? `${word} ${party}` : word;
  };
  return [`${ELECTION_KINDS[kind].replace(" or ", "/")} ${day}`, cell];
}

function columnsFor({ phones, elections, kept_columns }: PeopleShape): Column[] {
  const ours: Column[] = [
    ...Object.entries(LEADING),
    ...[...Array(Math.max(phones, 1)).keys()].flatMap(phoneDetails),
    ...Object.entries(FACTS),
    ...elections.map(electionColumn),
  ];
  const taken = new Set(ours.map(([header]) => header.toLowerCase()));
  const kept = kept_columns.map(
    (name): Column => [
      taken.has(name.toLowerCase()) ? `Kept: ${name}` : name,
      ({ person: { extras = {} } }) => (Object.hasOwn(extras, name) ? extras[name] : undefined),
    ],
  );
  return [...ours, ...kept];
}

export function peopleTable(shape: PeopleShape, homeState: string) {
  const columns = columnsFor(shape);
  return {
    header: columns.map(([header]) => header),
    cellsOf(person: ExportedPerson): string[] {
      const line = lineOf(person, homeState);
      return columns.map(([, cell]) => String(cell(line) ?? ""));
    },
  };
}
