import {
  columnCalled,
  type Field,
  fieldCalled,
  headerKey,
  rankOf,
} from "#domain/import/column-names.ts";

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
  mail_street: "Mailing address",
  mail_city: "Mailing town",
  mail_state: "Mailing state",
  mail_zip: "Mailing ZIP code",
  phone: "Phone",
  area_code: "Area code",
  phone_kind: "Kind of phone",
  birth_year: "Year of birth",
  sex: "Sex",
  party: "Party",
  status: "Registration status",
  ended: "Deceased or removed",
  registered_on: "Registration date",
  congressional: "Congressional district",
  state_senate: "State senate district",
  state_house: "State house district",
  county: "County",
  precinct: "Precinct",
  latitude: "Latitude",
  longitude: "Longitude",
} as const;

export type ListField = keyof typeof LIST_FIELDS;

export function isListField(name: string): name is ListField {
  return Object.hasOwn(LIST_FIELDS, name);
}

const NUMBER = "(?:num|number|no|id)";
const NAMED = "(?:name|desc|description)";
const CODED = "(?:code|cd|abbrv)";
const DISTRICT = `(?:district|dist)?(?:name|${NUMBER}|${CODED})?`;
const DATE = "(?:date|dt)";
const REGISTERED = "(?:reg|regn|registr|registration|registered)";

/** Whole headers, as `headerKey` spells them, that only a voter list has. The better comes first. */
const SPELLINGS: Array<[ListField, string]> = [
  ["regn_num", `regnnum|(?:state|sos)voter${NUMBER}|statefileid|sosid|ncid|vuid`],
  ["regn_num", `reg(?:istration)?${NUMBER}|voter(?:${NUMBER}|identification)(?:num|number)?`],
  ["van_id", "(?:file|myv|myvoters)?vanid"],
  ["other_address", "addressnonstd|nonstandardaddress"],
  ["birth_year", `birth(?:${DATE}|day|year|yr)|(?:date|year)(?:of)?birth|dob|yob|born|bday|bdate`],
  ["birth_year", "age|ageatyearend"],
  ["sex", `(?:sex|gender)${CODED}?`],
  ["party", `(?:political|registered)?party(?:${NAMED}|affiliation|${CODED})?|partiesdescription`],
  ["party", "affiliation"],
  ["status", `(?:voter|${REGISTERED})?status${NAMED}`],
  ["status", `(?:voter|${REGISTERED})status(?:type)?${CODED}?`],
  ["status", `status${CODED}?`],
  ["ended", `(?:cancel(?:l?ed|l?ation)?|remov(?:ed|al)|purged?)(?:${DATE}|flag)?`],
  [
    "registered_on",
    `(?:eff|effective|official)?${REGISTERED}(?:${DATE}|on)|date(?:of)?${REGISTERED}`,
  ],
  ["registered_on", `(?:orig|original|calculated)${REGISTERED}${DATE}`],
  ["congressional", `(?:us)?(?:cong|congress|congressional)${DISTRICT}|ushouse${DISTRICT}|cd`],
  ["state_senate", `(?:state|st|ia|iowa|nc)?sen(?:ate|atorial)?${DISTRICT}|sd`],
  ["state_house", `(?:state|ia|iowa|nc)(?:house|rep|representative|assembly)${DISTRICT}|hd`],
  ["state_house", "(?:house|representative|assembly|legislative)(?:district|dist)"],
  ["county", `(?:res|residence)?county${NAMED}?`],
  ["precinct", `(?:precinct|pct)${NAMED}?`],
  ["precinct", `precinct(?:${CODED}|${NUMBER})`],
  ["latitude", "(?:res|residence(?:addresses)?)?lat(?:itude)?"],
  ["longitude", "(?:res|residence(?:addresses)?)?(?:lon|lng|long|longitude)"],
];

const PATTERNS = SPELLINGS.map(([field, spelling]) => ({
  field,
  pattern: new RegExp(`^(?:voters?)?(?:${spelling})$`),
}));

const OF_THE_HOME: Partial<Record<Field, ListField>> = {
  address: "address",
  houseNumber: "house_number",
  houseSuffix: "house_suffix",
  preDirection: "pre_direction",
  streetName: "street",
  streetType: "street_type",
  postDirection: "post_direction",
  unitType: "unit_type",
  unit: "unit",
  city: "city",
  zip: "zip_code",
};

export const AS_FOR_CONTACTS: Partial<Record<Field, ListField>> = {
  name: "name",
  firstName: "first_name",
  middleName: "middle_name",
  lastName: "last_name",
  nameSuffix: "name_suffix",
  phone: "phone",
  areaCode: "area_code",
  deceased: "ended",
  ...OF_THE_HOME,
};

const ownRank = (header: string) => {
  const key = headerKey(header);
  return PATTERNS.findIndex(({ pattern }) => pattern.test(key));
};

/** Of an address's part, this does not say whose address it is. */
export function listFieldCalled(header: string): ListField | undefined {
  const shared = fieldCalled(header);
  return PATTERNS[ownRank(header)]?.field ?? (shared ? AS_FOR_CONTACTS[shared] : undefined);
}

/** Of two columns for a field, the one with the lower rank is read. */
export function listRankOf(header: string): number {
  const rank = ownRank(header);
  return rank < 0 ? PATTERNS.length + rankOf(header) : rank;
}

export function isHomeField(name: string): boolean {
  return name === "other_address" || Object.values<string>(OF_THE_HOME).includes(name);
}

/** Whether a header says that its address is for mail, a ballot or work. */
export function isAwayFromHome(header: string): boolean {
  const kind = columnCalled(header)?.address?.kind;
  return kind === "mailing" || kind === "other";
}
