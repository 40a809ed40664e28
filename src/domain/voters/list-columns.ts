import { type Field, fieldCalled, headerKey, rankOf } from "#domain/import/column-names.ts";

export const LIST_FIELDS = {
  regn_num: "Voter id (REGN_NUM)",
  van_id: "VAN id",
  name: "Full name",
  first_name: "First name",
  middle_name: "Middle name",
  last_name: "Last name",
  name_suffix: "Name suffix",
  address: "Address",
  house_number: "House number",
  house_suffix: "House suffix",
  pre_direction: "Direction before the street",
  street: "Street name",
  street_type: "Street type",
  post_direction: "Direction after the street",
  unit_type: "Unit type",
  unit: "Unit",
  other_address: "Non-standard address",
  city: "Town",
  zip_code: "ZIP code",
  phone: "Phone",
  birth_year: "Year of birth",
  party: "Party",
  status: "Registration status",
  county: "County",
  precinct: "Precinct",
  latitude: "Latitude",
  longitude: "Longitude",
} as const;

export type ListField = keyof typeof LIST_FIELDS;

/** The column that holds each field, from 0. */
export type ListMapping = Partial<Record<ListField, number>>;

export function isListField(name: string): name is ListField {
  return Object.hasOwn(LIST_FIELDS, name);
}

/** Whole headers, as `headerKey` spells them, that a contact import does not know. */
const SPELLINGS: Array<[ListField, RegExp]> = [
  [
    "regn_num",
    /^(?:regnnum|(?:voter)?reg(?:istration)?(?:num|number|no|id)|(?:state|sos)?voterid)$/,
  ],
  ["regn_num", /^(?:statefileid|sosid)$/],
  ["van_id", /^(?:voterfile|myv|myvoters)?vanid$/],
  ["middle_name", /^(?:middle(?:name|initial)?|mi)$/],
  ["name_suffix", /^(?:name)?suffix$/],
  ["house_number", /^(?:house(?:num|number|no)?|street(?:num|number|no))$/],
  ["house_suffix", /^(?:house(?:num|number)?suffix|streetnohalf)$/],
  ["pre_direction", /^(?:predir(?:ection(?:al)?)?|streetprefix)$/],
  ["street", /^streetname$/],
  ["street_type", /^streettype$/],
  ["post_direction", /^(?:postdir(?:ection(?:al)?)?|streetsuffix)$/],
  ["unit_type", /^(?:unit|apt)type$/],
  ["other_address", /^addressnonstd$/],
  ["address", /^(?:v|voting|residence|res)address$/],
  ["city", /^(?:v|voting|residence|res)city$/],
  ["zip_code", /^(?:v|voting|residence|res)zip(?:code|5)?$/],
  ["birth_year", /^(?:birth(?:date|dt|day|year|yr)|(?:date|year)ofbirth|dob|yob|born|bday|age)$/],
  ["party", /^(?:political)?party(?:name|affiliation|code)?$/],
  ["status", /^(?:voter|registration)status$/],
  ["county", /^county(?:name)?$/],
  ["precinct", /^(?:precinct(?:name)?|pct)$/],
  ["latitude", /^lat(?:itude)?$/],
  ["longitude", /^(?:lon|lng|long|longitude)$/],
];

export const AS_FOR_CONTACTS: Partial<Record<Field, ListField>> = {
  name: "name",
  firstName: "first_name",
  lastName: "last_name",
  phone: "phone",
  address: "address",
  unit: "unit",
  city: "city",
  zip: "zip_code",
};

export function listFieldCalled(header: string): ListField | undefined {
  const key = headerKey(header);
  const ofContacts = fieldCalled(header);
  const own = SPELLINGS.find(([, spelling]) => spelling.test(key))?.[0];
  return own ?? (ofContacts ? AS_FOR_CONTACTS[ofContacts] : undefined);
}

/** Of two columns with one name the first is the home. Mail is used only where there is no home. */
export function detectListColumns(headers: string[]): ListMapping {
  const columns = headers
    .map((header, at) => ({ at, header, field: listFieldCalled(header) }))
    .sort((one, other) => rankOf(one.header) - rankOf(other.header));
  const home = columns.filter(({ header }) => !headerKey(header).startsWith("mail"));
  const hasHome = home.some(({ field }) => field === "address" || field === "street");
  const mapping: ListMapping = {};
  for (const { at, field } of hasHome ? home : columns) {
    if (field) mapping[field] ??= at;
  }
  return mapping;
}

/** What is missing before anybody can be read with this mapping, or null. */
export function missingColumn(mapping: ListMapping): string | null {
  const has = (...fields: ListField[]) => fields.some((field) => mapping[field] !== undefined);
  if (!has("name", "first_name", "last_name")) return "No column of names was recognised.";
  return has("address", "street", "other_address")
    ? null
    : "No column of addresses was recognised.";
}
