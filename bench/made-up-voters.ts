export type Precinct = { name: string; county: string };

const FIRST_NAMES = ["ANN", "BO", "CARMEN", "DALE", "ELI", "FAY", "JOSÉ"];
const STREETS = ["OAK", "MAIN", "LINCOLN", "PRAIRIE VIEW", "3RD", "WALNUT", "270TH"];
const PARTIES = ["No Party", "Republican", "Democrat"];
const VOTERS_A_DOOR = 1.8;

/** Shares no factor with a round count, so multiplying by it shuffles. */
const STRIDE = 104_729;

const ABOUT_THE_VOTER = `REGN_NUM FIRST_NAME MIDDLE_NAME LAST_NAME NAME_SUFFIX EFF_REGN_DATE
  LAST_UPDATED_DATE OLD_ID PHONENO HOUSE_NUM HOUSE_SUFFIX PRE_DIR STREET_NAME STREET_TYPE POST_DIR
  UNIT_TYPE UNIT_NUM ADDRESS_NON_STD CITY STATE ZIP_CODE ZIP_PLUS MAILING_ADDRESS CITY STATE ZIP_CODE
  ZIP_PLUS VOTERSTATUS PARTY POLITICAL_ORG GENDER BIRTHDATE COUNTY FEDERAL CONGRESSIONAL STATEWIDE
  STATE_SENATE STATE_HOUSE JUDICIAL PRECINCT COUNTY_SUPERVISOR COUNTYWIDE TOWNSHIP CITY_COUNCIL_WARD
  CITY COMMUNITY_COLLEGE_DIRECTOR COMMUNITY_COLLEGE SCHOOL_DIRECTOR SCHOOL SANITARY
  AGRICULTURAL_EXTENSION SOIL_AND_WATER WATER FIRE LAND LAKE LOSST_CONTIGUOUS_CITIES RECREATIONAL
  RURAL_IMPROVEMENT_ZONE SEWER LIGHT MISCELLANEOUS`.split(/\s+/);

/** Everyone voted in these ten. */
const ELECTIONS = {
  GENERAL: ["11/05/2024", "11/08/2022", "11/03/2020", "11/06/2018", "11/08/2016"],
  PRIMARY: ["06/04/2024", "06/07/2022", "06/02/2020"],
  SCHOOL: [],
  CITY: [],
  SPECIAL: [],
  "CITY/SCHOOL": ["11/07/2023", "11/02/2021"],
};

export const ELECTIONS_EACH = Object.values(ELECTIONS).flat().length;

/** The list has room for five elections of each kind. */
const SLOTS = Object.entries<string[]>(ELECTIONS).flatMap(([kind, days]) =>
  Array.from({ length: 5 }, (_, at) => ({ kind, day: days[at] })),
);

export const HEADERS = [
  ...ABOUT_THE_VOTER,
  ...SLOTS.flatMap(({ kind }) => [
    `${kind}_ELECTION_DATE`,
    `${kind}_VOTERVOTEMETHOD`,
    ...(kind === "PRIMARY" ? ["POLITICAL_PARTY", "POLITICAL_ORGANIZATION"] : []),
  ]),
];

const MAIL_AT = HEADERS.indexOf("MAILING_ADDRESS");

/** A name that comes again is not the home's. */
const FIELDS = ABOUT_THE_VOTER.map((name, at) => (HEADERS.indexOf(name) === at ? name : ""));

function historyOf(voter: number): string[] {
  return SLOTS.flatMap(({ kind, day }, at) => {
    const pair = day ? [day, (voter >> (at % 16)) % 2 ? "A" : "P"] : ["", ""];
    const party = day ? (voter % 3 ? "REP" : "DEM") : "";
    return kind === "PRIMARY" ? [...pair, party, ""] : pair;
  });
}

const twoDigits = (number: number) => String(number).padStart(2, "0");

const dayIn = (year: number, voter: number) =>
  `${twoDigits(1 + (voter % 12))}/${twoDigits(1 + (voter % 23))}/${year}`;

/** The lines of an Iowa list in no order: neither a household nor a precinct is together. */
export function* madeUpList(count: number, precincts: Precinct[]): Generator<string> {
  yield `${HEADERS}\r\n`;
  for (let line = 0; line < count; line++) {
    const voter = (line * STRIDE) % count;
    const door = Math.floor(voter / VOTERS_A_DOOR);
    const place = door % precincts.length;
    const house = Math.floor(door / precincts.length);
    const { name, county } = precincts[place] as Precinct;
    const fields: Record<string, string | number | undefined> = {
      REGN_NUM: 100_000_000 + voter,
      FIRST_NAME: FIRST_NAMES[voter % FIRST_NAMES.length],
      MIDDLE_NAME: "LEE",
      LAST_NAME: `SAMPLE${door.toString(36).toUpperCase()}`,
      EFF_REGN_DATE: dayIn(2009 + (voter % 7), voter + 5),
      PHONENO: voter % 2 ? 5_152_000_000 + voter : "",
      HOUSE_NUM: 100 + house,
      STREET_NAME: STREETS[house % STREETS.length],
      STREET_TYPE: "ST",
      ...(house % 10 === 0 && { UNIT_TYPE: "APT", UNIT_NUM: 1 + (house % 7) }),
      CITY: `SAMPLETOWN ${place}`,
      STATE: "IA",
      ZIP_CODE: 50_010,
      VOTERSTATUS: voter % 11 ? "Active" : "Inactive",
      PARTY: PARTIES[voter % PARTIES.length],
      GENDER: voter % 2 ? "F" : "M",
      BIRTHDATE: dayIn(1930 + (voter % 61), voter),
      COUNTY: county,
      CONGRESSIONAL: 4,
      STATE_SENATE: 1 + (place % 12),
      STATE_HOUSE: 1 + (place % 25),
      PRECINCT: `"${name}"`,
    };
    const cells = FIELDS.map((field) => fields[field]);
    if (door % 10 === 0) cells.splice(MAIL_AT, 4, `PO BOX ${house + 1}`, "MESA", "AZ", 85_201);
    yield `${cells},${historyOf(voter)}\r\n`;
  }
}
