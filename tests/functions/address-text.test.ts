import { expect, test } from "vitest";
import { doubtAboutAddress, readAddress } from "#domain/geo/address-text.ts";

const read = (street: string, parts = {}) => readAddress({ street, ...parts });

test.for([
  "PO Box 12",
  "P.O. Box #12, Ames, IA 50010",
  "p o box 12",
  "POBox12",
  "P/O Box 12",
  "P.0. Box 12",
  "POB 12",
  "PO 12",
  "Post Office Box 12",
  "PO Drawer A",
  "Box 12 Ames",
  "Lockbox 7",
  "PO Box 50010",
  "General Delivery, Ames",
])("%s is a PO box", (street) => {
  expect(read(street)).toMatchObject({ mailOnly: "po_box", line: null });
});

test.for([
  "RR 2 Box 15",
  "R.R. #2, Sac City",
  "RR2",
  "Rural Route 2",
  "Rural Rte. 2, Box 15A",
  "RFD 3",
  "R.F.D., Lake View",
  "Route 2, Box 15",
  "Rt 2 Box 15",
  "HC 68 Box 23A",
  "HCR 1",
  "Highway Contract 5",
  "Star Route Box 4",
])("%s is a rural route", (street) => {
  expect(read(street)).toMatchObject({ mailOnly: "rural_route", line: null });
});

test.for([
  "12 Boxwood Ln",
  "100 Box Elder Dr",
  "Railroad Ave",
  "5 RR Ave",
  "12 Post Office Rd",
  "8 Post Rd",
  "1234 Route 2",
  "2200 County Rd 2",
  "14 Rural St",
  "9 Polk Blvd",
])("%s is an ordinary address", (street) => {
  expect(read(street).mailOnly).toBeNull();
});

test.for(["12 Oak St, PO Box 7, Ames", "PO Box 7, 12 Oak St, Ames", "12 Oak St RR 2, Ames"])(
  "in %s the house counts, and the mail's route is left out",
  (street) => expect(read(street)).toMatchObject({ mailOnly: null, line: "12 oak st, ames" }),
);

test.for([
  ["12 Oak St, Ames, IA 50010", "50010"],
  ["12 Oak St Ames 50010-1234", "50010"],
  ["12 Oak St\nAmes 500101234, USA", "50010"],
  ["23456 Oak Ave 50010.", "50010"],
  ["50010", "50010"],
  ["50010 Oak Ave", null],
  ["12 Oak St Apt 50010", null],
  ["12 Oak St #50010", null],
  ["12 Oak St, Box 50010", null],
  ["12 Oak St 500100", null],
])("the ZIP code of %j is %s", ([street, zipCode]) => {
  expect(read(street).zipCode).toBe(zipCode);
});

test("a ZIP code in its own field outweighs one in the text, unless it is malformed", () => {
  expect(read("12 Oak St 50010", { zipCode: " 50158-1234 " }).zipCode).toBe("50158");
  expect(read("12 Oak St 50010", { zipCode: "501" }).zipCode).toBe("50010");
});

test.for([
  ["12 Oak St, Omaha, NE", "NE"],
  ["12 Oak St, Sioux Falls, S.D. 57104", "SD"],
  ["St. Paul, Minnesota", "MN"],
  ["12 Oak St, NE", undefined],
  ["Apt B, 12 Oak Ct", undefined],
  ["400 South Dakota", undefined],
  ["12 Oak St, Nevada", undefined],
  ["Oak Apartments, Nevada", undefined],
])("the state of %s is %s", ([street, code]) => {
  expect(read(street).state?.code).toBe(code);
});

test("one address gives one line, however it is typed", () => {
  const inFields = read(" 12  OAK St. ", { city: "Ames", state: "Iowa", zipCode: "50010-1234" });
  expect(inFields.line).toBe("12 oak st, ames, ia, 50010");
  expect(read("12 Oak St, Ames, IA 50010").line).toBe(inFields.line);
});

test("a town alone gives nothing to geocode", () => {
  expect(read("Ames, IA 50010").line).toBeNull();
});

test.for([
  ["Omaha, NE 50010", "The ZIP code 50010 is in Iowa, but the address says Nebraska."],
  [
    "1 Elm St, Ames, Iowa 02134",
    "The ZIP code 02134 is in Massachusetts, but the address says Iowa.",
  ],
  ["12 Oak St, Ames, IA 50010", null],
  ["12 Oak St, Elmore, MN 56027", null],
  ["12 Main St NE 50010", null],
  ["12 Oak St, Nevada 50201", null],
  ["12 Oak St, Omaha, NE", null],
])("the remark on %s is %s", ([address, remark]) => {
  expect(doubtAboutAddress(address)).toBe(remark);
});
