import { expect, test } from "vitest";
import { outreachWording } from "#campaign/outreach-wording.ts";
import { draftAddress, personalLink } from "#domain/contacts/outreach.ts";

test("an address or a name cannot add a header to a draft", () => {
  const draft = new URL(draftAddress("pat?bcc=x&y@example.com", "Hi", "Pat&cc=z\nLee"));
  expect(decodeURIComponent(draft.pathname)).toBe("pat?bcc=x&y@example.com");
  expect(Object.fromEntries(draft.searchParams)).toEqual({
    subject: "Hi",
    body: "Pat&cc=z\r\nLee",
  });
});

test("a link made before the first sync has no referral code", () => {
  expect(personalLink("https://a.example", "p1")).toBe("https://a.example/invitation?token=p1");
});

test("a contact is greeted by their first name, and never by their e-mail address", () => {
  expect(outreachWording.invitation(" Pat Lee")).toMatch(/^Hi Pat, /);
  expect(outreachWording.invitation("pat@example.com")).toMatch(/^Hi, /);
});
