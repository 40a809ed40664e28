import { expect, test } from "vitest";
import { matcherFor, matchKeys, searchText } from "#domain/contacts/contact-matching.ts";

const jose = {
  contact_name: "José O’Brien",
  contact_email: "Jose@Example.com",
  contact_phone_number: "+1 (712) 555-0134 x12",
};

test("one person typed two ways has the same keys", () => {
  const again = {
    contact_name: "obrien, JOSE",
    contact_email: "jose@example.com ",
    contact_phone_number: "712.555.0134",
  };
  expect(matchKeys(again)).toEqual(matchKeys(jose));
  expect(matchKeys(jose).map(({ kind }) => kind)).toEqual(["e-mail", "phone number", "name"]);
});

test("a first name, half an e-mail or half a number matches nobody", () => {
  const halfTyped = { contact_name: "Pat", contact_email: "pat", contact_phone_number: "712555" };
  expect(matchKeys(halfTyped)).toEqual([]);
});

test.for(["", "jose", "o'brien JOSÉ", "obrien", "example.com", "555-0134", "1 (712) 555-0134"])(
  "a search for %j finds the contact",
  (query) => expect(matcherFor(query)(searchText(jose))).toBe(true),
);

test.for(["jose smith", "555-0199", ".*"])("a search for %j does not", (query) => {
  expect(matcherFor(query)(searchText(jose))).toBe(false);
});

test("a number from abroad is found however its country is dialed", () => {
  const london = searchText({ ...jose, contact_phone_number: "+44 20 7946 0958" });
  expect(matcherFor("011 44 20 7946 0958")(london)).toBe(true);
});
