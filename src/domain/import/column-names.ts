import { fold } from "#domain/formats/text.ts";
import type { VoterPhone } from "#domain/voters/voter-facts.ts";
import { WISH_LABELS, WISH_SPELLINGS } from "./wishes.ts";

// The one table of what files call their columns of names, addresses and phones.

const ADDRESS_LABELS = {
  address: "Address",
  houseNumber: "House number",
  houseSuffix: "House suffix",
  preDirection: "Direction before the street",
  streetName: "Street name",
  streetType: "Street type",
  postDirection: "Direction after the street",
  unitType: "Unit type",
  unit: "Apartment or second line",
  poBox: "PO box",
  city: "City",
  state: "State",
  zip: "ZIP code",
} as const;

export const FIELD_LABELS = {
  name: "Full name",
  firstName: "First name",
  middleName: "Middle name",
  lastName: "Last name",
  nameSuffix: "Name suffix",
  email: "E-mail",
  phone: "Phone",
  areaCode: "Area code",
  ...ADDRESS_LABELS,
  label: "Kind of phone or address",
  notes: "Notes",
  ...WISH_LABELS,
} as const;

export type Field = keyof typeof FIELD_LABELS;

export type AddressField = keyof typeof ADDRESS_LABELS;

export const NAME_FIELDS: Array<Field | null> = ["name", "firstName", "lastName"];

export function isAddressField(field: Field | null): field is AddressField {
  return field !== null && Object.hasOwn(ADDRESS_LABELS, field);
}

/** "plain" says nothing of whose it is, as "City" does. "other" is neither home nor mail: work, say. */
export type AddressKind = "home" | "plain" | "mailing" | "other";

export type PhoneKind = VoterPhone["kind"];

export type Column = {
  field: Field;
  /** Lower is better: a home before a mailing address, and a mobile before a landline. */
  rank: number;
  /** For a part of an address. The columns of one address share a `group`. */
  address?: { kind: AddressKind; group: string };
};

const NUMBER = "(?:number|num|no|nbr)?";
const STREET = "(?:street|str|st)";
const ADDRESS = "(?:address|addr|add)";
const DIRECTION = "dir(?:ection(?:al)?)?";
const WHOSE = "(?:contact|voters?|donor|member|volunteer|supporter)?";

/** Words that stand before or after a part's name, the best first. */
const ADDRESS_KINDS: Array<[AddressKind, string]> = [
  ["home", "home|residential|residence|resid|res|physical|voting|v"],
  ["plain", String.raw`|primary|contact|can2user|can2|address\d?`],
  ["home", "registered|registration|reg|voter"],
  ["mailing", "mailing|mail|postal|m"],
  ["other", "work|business|office|company|employer|other|billing|shipping"],
  ["other", "absentee|ballot|previous|prior|former|old|temporary|temp"],
];

const ADDRESS_PARTS: Array<[AddressField, string]> = [
  ["address", `(?:street|(?:street)?${ADDRESS})(?:line)?(?:1|one)?|line1|direccion`],
  ["address", `(?:full|complete|whole)(?:street)?${ADDRESS}|formatted|addressfull`],
  ["houseNumber", `(?:house|hse)${NUMBER}|(?:${STREET}|${ADDRESS})(?:number|num|no|nbr)`],
  ["houseSuffix", `(?:house${NUMBER}|streetn(?:umber|um|o))(?:suffix|suf|sfx|half|fraction)`],
  ["houseSuffix", `half(?:code)?|${STREET}?frac(?:tion)?`],
  ["preDirection", `${STREET}?(?:pre|prefix)${DIRECTION}|${STREET}(?:prefix|${DIRECTION})`],
  ["preDirection", `${DIRECTION}prefix|direction`],
  ["streetName", `${STREET}name`],
  ["streetType", `${STREET}type(?:cd|code)?`],
  ["postDirection", `${STREET}suffix`],
  ["postDirection", `${STREET}?(?:post|suffix)${DIRECTION}|${DIRECTION}suffix`],
  ["unitType", "(?:unit|apt|apartment)(?:type|designator)"],
  ["unit", `(?:street|(?:street)?${ADDRESS})(?:line)?(?:2|two)|line2`],
  ["unit", `(?:extended|secondary|sec|extra)${ADDRESS}(?:line)?`],
  [
    "unit",
    `supplemental${ADDRESS}1?|${STREET}?(?:(?:or)?(?:apt|apartment|unit|suite|ste|lot)){1,3}${NUMBER}`,
  ],
  ["poBox", `(?:po|postoffice)box${NUMBER}`],
  ["city", "(?:city|town|citytown|towncity|cityortown)(?:name|desc)?|ciudad|citystate(?:and)?zip"],
  ["state", "(?:state|stateprovince|province)(?:code|cd|name|abbreviated|abbreviation)?|st"],
  ["zip", "(?:zip|postal|post|zippostal)(?:code|cd)?5?"],
];

const PHONE = "(?:(?:tele)?phones?|tel|ph|telefono)";
const PREFERRED = "preferred|pref|best";
const MOBILE = "mobile|cellular|cell|celular|wireless|iphone|sms|text";
const HOME = "home|landline|residence|residential|res|evening|night";
const WORK = "work|business|office|company";
const ANY_PHONE = "primary|main|contact|voter|personal|can2|full|daytime|day|vb|tsmart";
const SECOND_PHONE = "other|alternate|alt|secondary|second";

/** "Cell Phone 2", "phone_mobile" and "Preferred Cell Number". */
function phoneOf(kind: string): string {
  const before = `(?:${PREFERRED}|${ANY_PHONE}){0,2}`;
  return String.raw`${before}(?:(?:${kind})${PHONE}|${PHONE}(?:${kind}))${NUMBER}\d?(?:value)?`;
}

/** Whole headers, as `headerKey` spells them. Of two columns for a field, the earlier here wins. */
const SPELLINGS: Array<[Field, string]> = [
  ["name", `(?:full|display|person|attendee|guest)?${WHOSE}(?:full)?names?`],
  ["name", "(?:first(?:name)?(?:and)?last|last(?:name)?first)(?:name)?|namefirst(?:and)?last"],
  ["name", "namelastfirst|printname|printedname|nombre|nombrecompleto"],
  ["name", "contact|person|attendee|guest|volunteer|supporter|who"],
  ["firstName", `${WHOSE}(?:first|given|fore|f)name|first|given|namefirst`],
  ["middleName", `${WHOSE}(?:middle|mid|m|additional)name|middle(?:initial)?|mi|namemiddle`],
  ["lastName", `${WHOSE}(?:last|family|sur|l)name|last|namelast|apellidos?`],
  ["nameSuffix", `${WHOSE}(?:name|individual|generational)?(?:suffix|sfx)(?:name|lbl)?|jrsr`],
  ["email", `(?:${PREFERRED}|primary|contact)?emails?(?:address|addr)?1?(?:value)?`],
  ["email", "(?:home|personal)email(?:address)?|mail|correo(?:electronico)?"],
  ["email", String.raw`(?:work|business|other|alternate|secondary)?email\d?(?:address|value)?\d?`],
  ["phone", `(?:${PREFERRED})(?:contact)?(?:${PHONE}${NUMBER}|number)`],
  ["phone", `${phoneOf(MOBILE)}|(?:${PREFERRED})?(?:mobile|cell|cellular|celular)${NUMBER}\\d?`],
  ["phone", `(?:${ANY_PHONE}){0,2}${PHONE}${NUMBER}1?(?:value)?|(?:contact|sms|text)number`],
  ["phone", `${phoneOf(HOME)}|landline${NUMBER}|homenumber`],
  ["phone", `${phoneOf(`|${WORK}|${SECOND_PHONE}`)}|worknumber`],
  ["areaCode", "(?:phone|daytime)?area(?:code|cd)"],
  [
    "label",
    String.raw`(?:${PREFERRED}|primary)?(?:${PHONE}${NUMBER}\d?|address\d)(?:label|type|kind)`,
  ],
  ["notes", "notes?|comments?|remarks?|notas"],
  ...WISH_SPELLINGS,
];

const whole = (spelling: string) => new RegExp(`^(?:${spelling})$`);

const PATTERNS: Array<{ field: Field; pattern: RegExp; kind?: AddressKind }> = [
  ...SPELLINGS.map(([field, spelling]) => ({ field, pattern: whole(spelling) })),
  ...ADDRESS_KINDS.flatMap(([kind, words]) =>
    ADDRESS_PARTS.map(([field, part]) => ({
      field,
      kind,
      pattern: whole(`(${words})(?:${ADDRESS}(?:es)?)??(?:${part})|(?:${part})(${words})`),
    })),
  ),
];

const LONGEST_HEADER = 80;

/** One spelling for "E-mail", "e_mail" and "Your email (optional):". */
export function headerKey(header: string): string {
  return fold(header.slice(0, LONGEST_HEADER))
    .replace(/\([^()]*\)|\byour\b/g, "")
    .replace(/[^\p{Letter}\d]/gu, "");
}

/** What brackets or a "#" say can change the meaning: "Name (last)", "Address (mailing)", "Street #". */
function tellingKey(header: string): string {
  return headerKey(
    header
      .slice(0, LONGEST_HEADER)
      .replace(/\((first|middle|last|home|work|mailing|cell|mobile|fax)\)/i, "$1")
      .replace(/(?<=address|street) ?\((?:(?:line )?2|cont(?:\.|inued)?)\)/i, "2")
      .replace(/^(street|st|contact) ?#$/i, "$1 number")
      .replace(/^(address ?\d) - region$/i, "$1 state"),
  );
}

export function columnCalled(header: string): Column | null {
  const key = tellingKey(header);
  const rank = key ? PATTERNS.findIndex(({ pattern }) => pattern.test(key)) : -1;
  const found = PATTERNS[rank];
  if (!found?.kind) return found ? { field: found.field, rank } : null;
  const [, before, after] = found.pattern.exec(key) ?? [];
  return { field: found.field, rank, address: { kind: found.kind, group: before ?? after ?? "" } };
}

/** A column that nobody knows comes last. */
export function rankOf(header: string): number {
  return columnCalled(header)?.rank ?? PATTERNS.length;
}

export function fieldCalled(header: string): Field | null {
  return columnCalled(header)?.field ?? null;
}

const PHONE_KINDS: Array<[PhoneKind | "fax", RegExp]> = [
  ["fax", /fax|pager/],
  ["mobile", new RegExp(`${MOBILE}|^[cm]$`)],
  ["home", new RegExp(`${HOME}|^[hl]$`)],
  ["work", new RegExp(`${WORK}|^w$`)],
];

/** From a phone's header, or from the cell that labels it, such as Google's "Work Fax". */
export function phoneKindCalled(text: string): PhoneKind | "fax" {
  const key = fold(text.slice(0, LONGEST_HEADER)).replace(/[^a-z]/g, "");
  return PHONE_KINDS.find(([, words]) => words.test(key))?.[0] ?? "unknown";
}

/** The column that says what kind of phone or address the one at `at` holds: "Phone 2 - Label". */
export function labelColumnOf(headers: string[], at: number): number | undefined {
  const subjectOf = (header: string) =>
    headerKey(header)
      .replace(/^(address\d).+/, "$1")
      .replace(/number|value$|label$|type$|kind$/g, "");
  const subject = subjectOf(headers[at] ?? "");
  const labels = [...headers.keys()].filter(
    (column) =>
      subjectOf(headers[column] ?? "") === subject &&
      fieldCalled(headers[column] ?? "") === "label",
  );
  // Where the names repeat, a label stands beside its number.
  return labels.sort((one, other) => Math.abs(one - at) - Math.abs(other - at))[0];
}
