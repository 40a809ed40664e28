import { expect, test } from "vitest";
import { checkContactForm, emptyContactForm, isUntouched } from "#domain/contacts/contact-form.ts";

const pat = { ...emptyContactForm, contact_name: "Pat", address: "1 Main St" };

test.for([
  ["a blank name", { contact_name: " \u200b" }, "contact_name", /Enter a name/],
  ["half an e-mail", { contact_email: "pat@example" }, "contact_email", /not a whole e-mail/],
  ["a short number", { contact_phone_number: "555-0134" }, "contact_phone_number", /ten digits/],
  ["a long note", { notes: "🌽".repeat(2001) }, "notes", /2001 characters, and 2000 fit/],
  ["no way to reach them", { address: "" }, "contact_email", /so that we can reach them/],
  ["consent without an e-mail", { email_consent: true }, "contact_email", /untick/],
  ["consent without a number", { text_consent: true }, "contact_phone_number", /untick/],
])("%s is named beside its field", ([, typed, field, words]) => {
  expect(checkContactForm({ ...pat, ...typed }).errors).toEqual({
    [field]: expect.stringMatching(words),
  });
});

test("every faulty field is named at once", () => {
  const typed = { ...emptyContactForm, contact_email: "pat", contact_phone_number: "1" };
  expect(Object.keys(checkContactForm(typed).errors)).toEqual([
    "contact_name",
    "contact_email",
    "contact_phone_number",
  ]);
});

test("a number pasted from a phone's contacts is cleaned, and blank fields become null", () => {
  const pasted = "\u202a(712)\u00a0555\u20110134\u202c";
  expect(
    checkContactForm({ ...pat, contact_phone_number: pasted, notes: " " }).value,
  ).toMatchObject({
    contact_phone_number: "(712) 555-0134",
    contact_email: null,
    notes: null,
  });
});

test("a row is untouched only while nothing is typed or ticked", () => {
  expect(isUntouched({ ...emptyContactForm, notes: " " })).toBe(true);
  expect(isUntouched({ ...emptyContactForm, text_consent: true })).toBe(false);
});
