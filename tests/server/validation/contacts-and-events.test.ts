import fc from "fast-check";
import { expect, test } from "vitest";
import { consentWording } from "#campaign/consent-wording.ts";
import { contactFieldsSchema, isReachable } from "#domain/contacts/contact.ts";
import { checkContactForm } from "#domain/contacts/contact-form.ts";
import { eventFieldsSchema } from "#domain/events/event.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { contactIntent } from "../../support/contact-actions.ts";
import { contactInput, eventInput, mutation, newSupporter } from "../../support/people.ts";
import { newPhone } from "../../support/phone.ts";
import { AWKWARD, sample } from "./spoil.ts";

const UNSTORABLE = ["\0", "\ud83c", "\udf3d"];

/** Mostly `sound` values, each with a chance of being spoiled in one place or by its length. */
function around(sound: string[], limit: number, units = AWKWARD) {
  const [value, unit] = [fc.constantFrom(...sound), fc.constantFrom(...units)];
  const filler = fc.constantFrom("a", "🌽", " ");
  return fc.oneof(
    fc.tuple(value, fc.nat(20), fc.nat(1), unit).map(([text, at, drop, extra]) => {
      return text.slice(0, at) + extra + text.slice(at + drop);
    }),
    fc.tuple(value, filler, fc.nat(1)).map(([text, pad, over]) => {
      return pad.repeat(limit + over - text.length) + text;
    }),
    fc.string({ unit, maxLength: 3 }),
    value,
  );
}

function contactFields(units = AWKWARD) {
  const phones = ["(712) 555-0134", "+1 712.555.0134 x12", "17125550134", "+44 20 7946 0958"];
  return {
    contact_name: around(["Pat Lee"], 120, units),
    contact_email: around(["pat@example.com", "a@b.c"], 254, units),
    contact_phone_number: around(phones, 40, units),
    address: around(["1 Main St"], 300, units),
    relationship: around(["Friend"], 60, units),
    notes: around(["Wants a sign"], 2000, units),
  };
}

/** One field at a time, so that no verdict hides behind another's. */
function oneFieldEach(fields, count) {
  return Object.entries(fields).flatMap(([field, values]) =>
    sample(values, count).map((value) => ({ [field]: value })),
  );
}

async function verdicts(name, inputs) {
  const owner = await newSupporter();
  const results = [];
  for (let start = 0; start < inputs.length; start += 250) {
    const batch = inputs.slice(start, start + 250).map((input) => mutation(name, input));
    results.push(...(await owner.push(...batch)));
  }
  await owner.campaign.query("delete from public.events where created_by = $1", [owner.id]);
  return results.map(({ status }) => status === "applied");
}

async function expectAgreement(name, inputs, isValid) {
  const accepted = await verdicts(name, inputs);
  expect(new Set(accepted)).toEqual(new Set([true, false]));
  expect(inputs.filter((input, index) => isValid(input) !== accepted[index])).toEqual([]);
}

test("TypeScript and SQL agree on which contacts are valid", async () => {
  const absent = { contact_phone_number: null, address: null, relationship: null, notes: null };
  const inputs = [...oneFieldEach(contactFields(), 250), { contact_email: null }].map((fields) =>
    contactInput({ ...absent, ...fields }),
  );
  const isValid = (input) => contactFieldsSchema.safeParse(input).success && isReachable(input);
  await expectAgreement("contact.add", inputs, isValid);
});

test("TypeScript and SQL agree on which events are valid", async () => {
  const day = (from, offset) =>
    new Date(Date.parse(from) + offset * 864e5).toISOString().slice(0, 10);
  const spans = ["1999-12-31", "2000-01-01", "2028-02-29", "2100-01-01", "2100-01-02"].flatMap(
    (first) => [-1, 0, 1, 31, 32].map((days) => ({ starts_on: first, ends_on: day(first, days) })),
  );
  const fields = { location: around(["Clay County Fair"], 120), event_type: around(["Rally"], 20) };
  const types = eventFieldsSchema.shape.event_type.options.map((event_type) => ({ event_type }));
  const inputs = [...oneFieldEach(fields, 200), ...spans, ...types, { ends_on: "2027-02-30" }];

  const isValid = (input) => eventFieldsSchema.safeParse(input).success;
  await expectAgreement("event.create", inputs.map(eventInput), isValid);
});

test("whatever the contact form accepts, the server accepts", async () => {
  const form = {
    contact_name: "Pat",
    contact_email: "pat@example.com",
    contact_phone_number: "712-555-0134",
    address: "",
    relationship: "",
    notes: "",
    email_consent: true,
    text_consent: true,
  };
  const inputs = oneFieldEach(contactFields([...AWKWARD, ...UNSTORABLE]), 150)
    .map((typed) => checkContactForm({ ...form, ...typed }))
    .filter(({ ok }) => ok)
    .map(({ value }) => newContact(metAt(null, crypto.randomUUID()), value, consentWording).input);

  const accepted = await verdicts("contact.add", inputs);
  expect(inputs.length).toBeGreaterThan(400);
  expect(inputs.filter((_input, index) => !accepted[index])).toEqual([]);
});

test.for(UNSTORABLE)(
  "%j, which would fail every batch that held it, cannot be queued",
  (character) => {
    const { input } = contactIntent("Pat");
    const entry = { ...input, notes: `a${character}b` };
    expect(() => newContact(input, entry, consentWording)).toThrow();
  },
);

test("accents, apostrophes, emoji and markup come back as typed", async () => {
  const first = await newPhone();
  const typed = {
    contact_name: "José O'Brien-Nguyễn 👩🏽‍🌾",
    contact_email: "o'brien+café@example.com",
    address: "1 Main St\nApt “2” \\ 50%",
    notes: `<script>alert("hi")</script> '); select 1; -- $1 {"a": null}`,
  };
  const id = await first.capture(typed.contact_name, typed);
  await first.sync();
  const second = await newPhone(first.owner);
  await second.sync();

  expect(await second.contact(id)).toMatchObject(typed);
});
