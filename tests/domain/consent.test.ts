import { expect, test } from "vitest";
import { consentFlags, consentsToRecord, withTicksFollowing } from "#domain/consent/consent.ts";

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

test("a new address has consent only if it is ticked, and withdraws nothing", () => {
  const moved = { contact_email: "new@example.com" };
  expect(answers({ ...moved, email_consent: false })).toEqual([]);
  expect(answers(moved)).toMatchObject([{ address: "new@example.com", granted: true }]);
  expect(consentFlags(answers(moved))).toEqual({ email_consent: true });
});

test("typing over an address unticks its box, and typing it back ticks it again", () => {
  const other = withTicksFollowing(agreed, agreed, { ...agreed, contact_email: "old@example.co" });
  expect(other.email_consent).toBe(false);
  const back = withTicksFollowing(agreed, other, { ...other, contact_email: "Old@example.com" });
  expect(back.email_consent).toBe(true);
});
