import { expect, test } from "vitest";
import { consentFlags, consentsToRecord } from "#domain/consent.ts";

const wording = { email: "May e-mail", text: "May text" };

const agreed = {
  contact_email: "old@example.com",
  contact_phone_number: "712-555-0134",
  email_consent: true,
  text_consent: false,
};

const answers = (change) => consentsToRecord(agreed, { ...agreed, ...change }, wording);

test("an edit that leaves consent alone records nothing", () => {
  expect(answers({ contact_phone_number: "712-555-0199" })).toEqual([]);
});

test("each channel is answered apart, in its own wording", () => {
  expect(answers({ email_consent: false, text_consent: true })).toEqual([
    { channel: "email", address: "old@example.com", granted: false, wording: "May e-mail" },
    { channel: "text", address: "712-555-0134", granted: true, wording: "May text" },
  ]);
});

test("a new address withdraws the old one's consent, and is answered afresh", () => {
  const recorded = answers({ contact_email: "new@example.com" });
  expect(recorded).toMatchObject([
    { address: "old@example.com", granted: false },
    { address: "new@example.com", granted: true },
  ]);
  expect(consentFlags(recorded)).toEqual({ email_consent: true });
});

test("removing an address withdraws its consent", () => {
  expect(consentFlags(answers({ contact_email: null }))).toEqual({ email_consent: false });
});
