import { expect, test } from "vitest";
import { boothWording } from "#campaign/booth-wording.ts";
import { checkSignUp, preferredLanguage } from "#domain/booth/sign-up-form.ts";
import { wordingShown } from "#domain/consent/consent.ts";
import { emptyContactForm } from "#domain/contacts/contact-form.ts";

const { problems } = boothWording.es;

test.each([
  [{ contact_name: " " }, "contact_name", "noName"],
  [{ contact_name: "a".repeat(121) }, "contact_name", "longName"],
  [{ address: "" }, "contact_email", "unreachable"],
  [{ email_consent: true }, "contact_email", "noEmail"],
  [{ contact_email: "ana@" }, "contact_email", "badEmail"],
  [{ text_consent: true }, "contact_phone_number", "noPhone"],
  [{ contact_phone_number: "555" }, "contact_phone_number", "badPhone"],
  [{ address: "a".repeat(301) }, "address", "longAddress"],
])("fault %# is told in the reader's language", (typed, field, problem) => {
  const form = { ...emptyContactForm, contact_name: "Ana", address: "12 Oak St", ...typed };
  expect(checkSignUp(form, problems).errors).toEqual({ [field]: problems[problem] });
});

test("a refused sign-up that is fixed keeps the wording that its person read", () => {
  const { en, es } = boothWording;
  const given = {
    channel: "text",
    address: "712-555-0134",
    granted: true,
    wording: es.consent.text,
  };
  expect(wordingShown([given], en.consent)).toMatchObject({
    email: en.consent.email,
    text: es.consent.text,
  });
});

test("the form starts in the first language of the browser's that it has", () => {
  const asked = [["es-MX", "en"], ["en-US", "es"], ["fr", "es"], ["fr"], []];
  expect(asked.map(preferredLanguage)).toEqual(["es", "en", "es", "en", "en"]);
});
