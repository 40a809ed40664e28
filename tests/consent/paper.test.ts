import { expect, test } from "vitest";
import { boothWording, printedConsent } from "#campaign/booth-wording.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { shownOn, wordingShown } from "#domain/consent/consent.ts";
import { paperErrors, wordingOf } from "#domain/consent/paper.ts";
import { checkContactForm, emptyContactForm } from "#domain/contacts/contact-form.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { newSupporter } from "../support/people.ts";
import { newAddress } from "../support/post-office.ts";

const { en, es } = boothWording;
const known = { spoken: consentWording, printed: printedConsent };
const typed = { contact_name: "Ana", contact_email: newAddress(), email_consent: true };
const entry = checkContactForm({ ...emptyContactForm, ...typed }).value;

const inputUnder = (wording) => newContact(metAt(null, crypto.randomUUID()), entry, wording).input;
const on = (paper) => wordingOf(paper, known);

test.for([
  [on({ sheet: "printed" }), `${en.consent.email} / ${es.consent.email}`, ", on paper"],
  [on({ sheet: "other", email: " Sí, escríbanme. " }), "Sí, escríbanme.", ", on paper"],
  [on({ sheet: "none" }), en.consent.email, ""],
  [shownOn("kiosk", es.consent), es.consent.email, ", at the kiosk"],
])("the ledger gets what was signed, and on what (%#)", async ([shown, wording, medium]) => {
  const [volunteer, input] = [await newSupporter(), inputUnder(shown)];
  expect(await volunteer.attempt("contact.add", input)).toBe("applied");
  const { data } = await volunteer.api.from("contact_consents").select().eq("contact_id", input.id);
  expect(data).toMatchObject([{ wording, given_where: input.source + medium }]);
});

test("a refused row that is fixed keeps its sheet, and a box that is ticked only then does not claim it", () => {
  const { consents } = inputUnder(on({ sheet: "printed" }));
  const shown = wordingShown(consents, consentWording);
  expect(inputUnder(shown).consents).toEqual(consents);
  expect([shown.text, shown.on.text]).toEqual([consentWording.text, undefined]);
});

test("another sheet needs its wording for just the boxes that were ticked", () => {
  expect(Object.keys(paperErrors(on({ sheet: "other", email: " " }), [entry]))).toEqual(["email"]);
});
