import fc from "fast-check";
import { expect, test } from "vitest";
import { contactFieldsSchema, isReachable } from "#domain/contacts/contact.ts";
import { contactsAsCsv } from "#domain/contacts/contact-export.ts";
import { wholeAddress } from "#domain/import/contact-address.ts";
import {
  CELL_STYLES,
  delimited,
  ENCODINGS,
  read,
  vcard,
  workbook,
} from "../support/contact-files.ts";

const SEEDED = { seed: 4, numRuns: 200 };
const oneOf = fc.constantFrom;

const person = fc
  .record({
    first: oneOf("Pat", "José", "Zoë", "Mary Ann", "Šárka", 'Bill "Bud"', "Al & Jo"),
    last: oneOf("Smith", "Muñoz", "O’Brien", "de Vries", "Lee-Berg", "Null", "Street"),
    email: oneOf("", "pat@example.com", "o'b+ia@mail.example.org"),
    phone: oneOf("", "7125550134", "(515) 555-0111", "+1 712-555-0188", "+44 20 7946 0958"),
    address: oneOf("", "12 Oak St", "400 Main St, Apt 2", "9 Elm; rear"),
    city: oneOf("", "Sioux City", "Cañon"),
    state: oneOf("", "MA"),
    zip: oneOf("", "51101", "02134", "50010-1234"),
    notes: oneOf("", 'Said "maybe", twice', "Two\nlines", "a;b\tc <d>"),
  })
  .filter(({ email, phone, address }) => Boolean(email || phone || address));
const people = fc.array(person, { minLength: 1, maxLength: 6 });

const PLACE = { address: "Address", city: "City", state: "State", zip: "Zip", notes: "Notes" };
const LAYOUTS = [
  { name: "Name", email: "Email", phone: "Phone", ...PLACE },
  { lastFirst: " FULL NAME ", mailto: "E-mail address:", phone: "Cell #", ...PLACE },
  {
    first: "FirstName",
    last: "LastName",
    id: "Voter File VANID",
    phone: "Preferred Phone",
    zip: "Zip5",
  },
  { first: "first_name", last: "last_name", email: "email", phone: "mobile_number" },
  {
    first: "first_name",
    last: "last_name",
    email: "email",
    phone: "can2_phone",
    address: "can2_user_address",
    city: "can2_user_city",
    zip: "zip_code",
  },
  {
    first: "First Name",
    last: "Last Name",
    email: "E-mail Address",
    id: "Business Fax",
    phone: "Mobile Phone",
    address: "Home Street",
    city: "Home City",
    state: "Home State",
    zip: "Home Postal Code",
  },
  {
    first: "Given Name",
    last: "Family Name",
    emails: "E-mail 1 - Value",
    id: "Phone 1 - Label",
    phone: "Phone 1 - Value",
    address: "Address 1 - Street",
    city: "Address 1 - City",
    state: "Address 1 - Region",
    zip: "Address 1 - Postal Code",
  },
];

function spellings(each) {
  return {
    ...each,
    id: "7125550000",
    name: `${each.first} ${each.last}`,
    lastFirst: `${each.last}, ${each.first}`,
    mailto: each.email && `mailto:${each.email}`,
    emails: each.email && `${each.email} ::: other@example.com`,
  };
}

/** Who should come back from a file with these columns. */
function expected(written, layout = LAYOUTS[0]) {
  const fields = ["phone", ...Object.keys(PLACE)];
  const hasEmail = layout.email ?? layout.mailto ?? layout.emails;
  return written
    .map((each) => ({
      name: `${each.first} ${each.last}`,
      email: (hasEmail && each.email) || null,
      ...Object.fromEntries(fields.map((field) => [field, (layout[field] && each[field]) || null])),
    }))
    .filter(({ email, phone, address }) => email ?? phone ?? address);
}

const sheet = fc
  .record({
    written: people,
    layout: oneOf(...LAYOUTS),
    hasTitle: fc.boolean(),
    hasGaps: fc.boolean(),
  })
  .chain((choice) => {
    const keys = Object.keys(choice.layout);
    return fc.shuffledSubarray(keys, { minLength: keys.length }).map((order) => {
      const rows = [choice.layout, ...choice.written.map(spellings)].map((each) =>
        order.map((key) => each[key]),
      );
      const title = choice.hasTitle ? [["Fair sign-up, August; booth 4"], []] : [];
      const body = choice.hasGaps ? rows.flatMap((row) => [row, row.map(() => "")]) : rows;
      return { ...choice, rows: [...title, ...body] };
    });
  });

const saving = fc.record({
  encoding: oneOf(...Object.keys(ENCODINGS)),
  lineEnd: oneOf("\n", "\r\n", "\r"),
});
const saved = (text, { encoding, lineEnd }) => ENCODINGS[encoding](text.replaceAll("\n", lineEnd));

const textFile = fc
  .tuple(sheet, saving, oneOf(",", ";", "\t"), fc.boolean(), fc.boolean())
  .map(([{ rows, written, layout }, how, delimiter, quotesAll, declares]) => ({
    bytes: saved(
      (declares ? `SEP=${delimiter}\n` : "") + delimited(rows, delimiter, quotesAll),
      how,
    ),
    wanted: expected(written, layout),
    count: written.length,
  }));

const workbookFile = fc
  .tuple(fc.array(sheet, { minLength: 1, maxLength: 3 }), oneOf(...CELL_STYLES))
  .map(([sheets, style]) => ({
    bytes: workbook(Object.fromEntries(sheets.map(({ rows }, at) => [`Day ${at}`, rows])), style),
    wanted: sheets.flatMap(({ written, layout }) => expected(written, layout)),
    count: sheets.flatMap(({ written }) => written).length,
  }));

const vcardFile = fc
  .tuple(people, saving, oneOf("2.1", "3.0", "4.0"))
  .map(([written, how, version]) => ({
    bytes: saved(written.map((each) => vcard(each, version)).join(""), how),
    wanted: expected(written),
    count: written.length,
  }));

test.for([
  ["delimited text", textFile],
  ["a workbook", workbookFile],
  ["vCards", vcardFile],
])("people written as %s come back the same, however it was saved", ([, file]) => {
  fc.assert(
    fc.property(file, ({ bytes, wanted, count }) => {
      const { people, problems } = read(bytes);
      expect(people).toMatchObject(wanted);
      expect(problems.map(({ kind }) => kind)).toEqual(
        Array(count - wanted.length).fill("unusable"),
      );
    }),
    SEEDED,
  );
});

test("our own export comes back the same, without its guard against formulas", () => {
  const contact = fc.record({
    contact_name: oneOf("=Pat()", "@pat", "Smith, Pat", "-Jo", "José 😀", "'Tis Al"),
    contact_email: oneOf("+pat@example.com", "pat@example.com"),
    contact_phone_number: oneOf(null, "+1 712 555 0134"),
    address: oneOf(null, "12 Oak St, Ames, IA 50010"),
    notes: oneOf(null, "- one\n- two", '="1"', "n/a"),
    created_at: fc.constant("2026-08-01T12:00:00Z"),
  });
  fc.assert(
    fc.property(fc.array(contact, { minLength: 1 }), (contacts) => {
      const { people, problems } = read(Buffer.from(contactsAsCsv(contacts)));
      expect(problems).toEqual([]);
      expect(people.map(asContact)).toMatchObject(
        contacts.map(({ created_at: _, ...rest }) => rest),
      );
    }),
    SEEDED,
  );
});

function asContact(each) {
  return {
    contact_name: each.name,
    contact_email: each.email,
    contact_phone_number: each.phone,
    address: wholeAddress(each),
    relationship: null,
    notes: each.notes,
  };
}

test("random and damaged bytes give a cause, or only people whom the server would accept", () => {
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.uint8Array({ maxLength: 4 }));
  const damaged = fc
    .tuple(
      fc.oneof(textFile, workbookFile, vcardFile),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
    )
    .map(([{ bytes }, edits]) => {
      const all = [...bytes];
      for (const [at, cut, added] of edits) all.splice(at % all.length, cut, ...added);
      return Uint8Array.from(all);
    });
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), damaged, damaged), (bytes) => {
      const { cause, people, problems } = read(bytes);
      expect(Boolean(cause) || people.length + problems.length > 0).toBe(true);
      for (const each of people)
        expect(isReachable(contactFieldsSchema.parse(asContact(each)))).toBe(true);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
