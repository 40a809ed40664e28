import { expect, test } from "vitest";
import { outreachWording } from "#campaign/outreach-wording.ts";
import { callAddress, draftAddress, personalLink, textAddress } from "#domain/contacts/outreach.ts";

test("a number is dialled without its punctuation, and an extension after a pause", () => {
  expect(callAddress("+1 (712) 555-0134")).toBe("tel:+17125550134");
  expect(callAddress("712.555.0134 Ext. 12")).toBe("tel:7125550134,12");
  expect(textAddress("712-555-0134 x12", "a&b")).toBe("sms:7125550134?&body=a%26b");
});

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
