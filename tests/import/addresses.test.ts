import { beforeAll, expect, test } from "vitest";
import { isSameDoor } from "#domain/doors/address-key.ts";
import { addressRoles } from "#domain/import/address-columns.ts";
import { readDoor } from "#domain/import/door-address.ts";
import { loadTowns } from "#domain/import/towns.ts";

beforeAll(async () => {
  await loadTowns();
});

function door(cells) {
  const warnings = [];
  const read = readDoor(
    (field) => cells[field] ?? "",
    "",
    (cause) => warnings.push(cause),
  );
  return { read, parts: typeof read === "string" ? read : Object.values(read).join("|"), warnings };
}

test.for([
  ["31 W Court Ave Winterset IA 50273", "31|W Court Ave||Winterset|50273"],
  ["8 Lake Place Dr Boone IA 50036", "8|Lake Place Dr||Boone|50036"],
  ["8 Lake Place Dr Boone", "8|Lake Place Dr||Boone|"],
  ["9 Broadway Council Bluffs Iowa 51503", "9|Broadway||Council Bluffs|51503"],
  ["9 Elm St West Des Moines IA 50265", "9|Elm St||West Des Moines|50265"],
  ["9 Elm St West Des Moines IA 50309", "9|Elm St West||Des Moines|50309"],
  ["9 Elm St St. Ansgar 50472", "9|Elm St||St. Ansgar|50472"],
  ["9 Fox Hollow State Center IA", "9|Fox Hollow||State Center|"],
  ["9 Avenue B Fort Dodge IA 50501-1234 USA", "9|Avenue B||Fort Dodge|50501"],
  ["9 Highway 30 Nevada 50201", "9|Highway 30||Nevada|50201"],
  ["9 Elm St Nevada", "9|Elm St||Nevada|"],
  ["9 Elm St Windsor Hills IA 50324", "9|Elm St||Windsor Hills|50324"],
  ["9 Elm St Boone, IA 50036", "9|Elm St||Boone|50036"],
  ["9 Elm St New York New York 10001", "9|Elm St||New York|10001"],
  ["9 Elm St New York 10001", "9|Elm St||New York|10001"],
  ["9 Elm St Boston MA 2116", "9|Elm St||Boston|02116"],
  ["9 Elm Ct 06901", "9|Elm Ct|||06901"],
  ["9 N Jefferson 50129", "9|N Jefferson|||50129"],
  ["9 Elm St Space 4 Boone IA 50036", "9|Elm St|Spc 4|Boone|50036"],
  ["9 Elm St Rear Boone IA 50036", "9|Elm St|Rear|Boone|50036"],
  ["9 Elm St Apt CC Boone", "9|Elm St|Apt CC|Boone|"],
  ["9 Elm St, Apt 2 Boone, IA", "9|Elm St|Apt 2|Boone|"],
  ["Apt 2, 9 Elm St, Boone", "9|Elm St|Apt 2|Boone|"],
  ["9 Elm St, Lower Salem, OH", "9|Elm St||Lower Salem|"],
  ["9 Elm St PO Box 4 Boone IA 50036", "9|Elm St||Boone|50036"],
])("the line %s", ([address, parts]) => expect(door({ address }).parts).toBe(parts));

test.for([
  ["Trailer 9", "TRLR", "9"],
  ["Apt BB", "APT", "BB"],
  ["Apartment No. 3", "APT", "3"],
  ["apt.3", "APT", "3"],
  ["#3 B", "APT", "3B"],
  ["3B", "UNIT", "3B"],
  ["Space 12", "SPC", "12"],
  ["2nd Floor", "FL", "2"],
  ["Building C Apartment 4", "", "BLDG C APT 4"],
  ["Basement", "BSMT", ""],
  ["Upper", "UPPR", ""],
  ["Penthouse 2", "PH", "2"],
  ["Suite 1-A", "STE", "STE 1-A"],
])("%s is one door, in whichever column it stands", ([written, unit_type, unit]) => {
  const at = { house_number: "4", city: "Boone" };
  const known = door({ ...at, street: "ELM", street_type: "ST", unit_type, unit }).read;
  for (const cells of [
    { address: `4 Elm St ${written}`, city: "Boone" },
    { address: `4 Elm St ${written} Boone IA 50036` },
    { address: "4 Elm St", unit: written, city: "Boone" },
    { ...at, street: `Elm St ${written}` },
  ]) {
    expect(door(cells).read).toSatisfy((read) => isSameDoor(read, known));
  }
});

test.for([
  "N Front",
  "Lake Side Dr",
  "Upper Lot Rd",
  "Longboat Key",
  "Pier St",
  "County Road 12",
  "Ave B",
  "Old Boone",
])("the street %s holds no unit and no town", (street) =>
  expect(door({ address: `4 ${street}`, city: "Boone" }).parts).toBe(`4|${street}||Boone|`),
);

test.for([
  [{ address: "4 Elm St Bldg 2", unit: "Apt 3" }, "4|Elm St|Bldg 2 Apt 3"],
  [{ address: "4 Elm St Apt 3", unit: "3" }, "4|Elm St|3"],
  [{ address: "4 Elm St", unit: "PO Box 9" }, "4|Elm St|"],
  [{ address: "Elm Manor", unit: "4 Elm St" }, "4|Elm St|"],
  [{ address: "4 Elm St Boone" }, "4|Elm St|"],
  [{ house_number: "4", address: "5th", street_type: "St" }, "4|5th St|"],
  [{ house_number: "4", house_suffix: "2-Jan", street: "Elm" }, "4 1/2|Elm|"],
  [{ house_number: "4", house_suffix: "01-Feb", street: "Elm" }, "4 1/2|Elm|"],
  [{ house_number: "4", house_suffix: "46024", street: "Elm" }, "4 1/2|Elm|"],
  [{ house_number: "4.5", street: "Elm" }, "4 1/2|Elm|"],
  [{ house_number: "1.204E+03", street: "Elm" }, "1204|Elm|"],
  [{ address: "4 Jan-02 Elm St" }, "4 1/2|Elm St|"],
  [{ address: "4 Elm St", unit: "2:00 AM" }, "4|Elm St|2A"],
  [{ house_number: "12-Oct", street: "Elm" }, "10-12|Elm|", /house number into a date/],
  [{ address: "4 Elm St", unit: "4-Mar" }, "4|Elm St|3-4", /unit into a date/],
  [{ address: "4 Elm St", zip_code: "5.00E+04" }, "4|Elm St|", /ZIP/],
  [{ address: "4 Elm St", zip_code: "5003" }, "4|Elm St|", /ZIP/],
])("the cells %j", ([cells, parts, warning]) => {
  expect(door({ ...cells, city: "Boone" })).toMatchObject({
    parts: `${parts}|Boone|`,
    warnings: warning ? [expect.stringMatching(warning)] : [],
  });
});

test.for([
  ["Mailing Address,City,Zip,Home Address,City,Zip", "mmmhhh"],
  ["RES_ADD,CITY,ZIP,MAILING_ADDRESS,ABSENTEE_ADDRESS", "hhhm-"],
  ["mAddress,mCity,vAddress,City,Zip5", "mmhhh"],
  ["Address (mailing),Residence Address Line 1,Residence Address Line 2,Work City", "mhh-"],
  ["HOUSE_NUM,STREET_NAME,CITY,MAILING_ADDRESS,CITY", "hhhmm"],
])("the home and the mail are told apart in %s", ([header, roles]) => {
  expect(
    addressRoles(header.split(","))
      .map((role) => role?.[0] ?? "-")
      .join(""),
  ).toBe(roles);
});
