import { expect, test } from "vitest";
import { addresseeOf } from "#domain/lists/households.ts";
import { postalAddress } from "#domain/lists/postal-address.ts";

test.for([
  ["Ann/Lee", "Ann Lee"],
  ["Ann/Lee,Bo/Lee", "Ann & Bo Lee"],
  ["Ann/Lee,Bo/Kim", "Ann Lee & Bo Kim"],
  ["Bo/Lee,Bo/Lee/Jr", "Bo Lee & Bo Lee Jr"],
  ["Ann/Lee,Ann Lee", "Ann Lee"],
  ["Ann/Lee,Bo/Lee,Cy Lee", "The Lee Family"],
  ["Ann/Lee,Bo/Lee,Cy/Kim", "The Lee & Kim Household"],
  ["Ann/Lee,Bo/Kim,Cy/Roe,Di/Poe", "Current Residents"],
  ["", "Current Resident"],
])("mail for %s is addressed to %s", ([people, addressee]) => {
  const members = people.split(",").map((person) => {
    const [first, last = null, suffix = null] = person.split("/");
    return { first, last, suffix };
  });
  expect(addresseeOf(members)).toBe(addressee);
});

test.for([
  [{ line: "12 Oak St, Apt 2, Ames, IA 50010" }, "12 Oak St Apt 2|Ames|IA|50010"],
  [{ line: "PO Box 7, Storm Lake, IA 50588" }, "PO Box 7|Storm Lake|IA|50588"],
  [{ line: "9 Elm St", city: "Omaha", zip_code: "68102" }, "9 Elm St|Omaha|NE|68102"],
  [{ street: "4 Rue Cler", city: "Paris", state: "", zip_code: "" }, "4 Rue Cler|Paris||"],
])("%j goes in the mail as %s", ([source, parts]) => {
  const { street, city, state, zip_code } = postalAddress(source, "IA");
  expect([street, city, state, zip_code].join("|")).toBe(parts);
});
