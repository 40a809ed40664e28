import { describe, expect, test } from "vitest";
import { followUps } from "#domain/contacts/follow-ups.ts";
import { checkFriendForm } from "#domain/contacts/friend-form.ts";
import { checkQuickInvite } from "#domain/contacts/quick-invite.ts";
import { DAY } from "#domain/formats/dates.ts";
import {
  canBeAsked,
  explainUnsentInvitation,
  sortForInviting,
} from "#domain/messages/invitation.ts";

const NOW = Date.parse("2026-09-20T12:00:00Z");
const ago = (days: number) => new Date(NOW - days * DAY).toISOString();

const contact = (name: string, fields = {}) => ({
  contact_name: name,
  contact_email: `${name}@example.com`,
  status: "imported",
  is_personal: true,
  created_at: ago(2),
  ...fields,
});

const invited = (name: string, days: number, fields = {}) =>
  contact(name, {
    status: "invited",
    invited_at: ago(days),
    last_reached_at: ago(days),
    ...fields,
  });

test("a reminder is offered three days after the invitation or the last reminder", () => {
  const contacts = [
    invited("a", 3),
    invited("b", 2.99),
    invited("c", 9, { last_reminded_at: ago(1) }),
  ];
  expect(contacts.map((one) => canBeAsked(one, NOW))).toEqual([true, false, false]);
});

test("whoever is left out of a reminder is counted, and a shared address gets one", () => {
  const contacts = [
    invited("pat", 4),
    invited("PAT", 4),
    contact("new"),
    invited("marked", 4, { do_not_contact: true }),
    invited("gone", 4, { invitation_problem: "opted_out" }),
  ];
  expect(sortForInviting(contacts, "remind", NOW)).toEqual({
    invitees: [contacts[0]],
    leftOut: [
      "1 contact not invited yet",
      "1 contact marked “do not contact”",
      "1 contact who asked not to be e-mailed",
      "1 contact at the same address as another",
    ],
  });
});

test("a reminder that failed is not called an invitation", () => {
  expect(explainUnsentInvitation(invited("a", 4, { invitation_problem: "failed" }))).toBe(
    "Reminder not sent: the e-mail could not be delivered",
  );
});

describe("the follow-up list", () => {
  const names = (contacts) => followUps(contacts, NOW).map((one) => one.contact.contact_name);

  test("has three: those met, then the invited, the longest wait first", () => {
    const met = contact("met", { is_personal: false });
    const contacts = [contact("friend"), invited("four", 4), invited("six", 6), met];
    expect(names(contacts)).toEqual(["met", "six", "four"]);
  });

  test.for([
    ["joined", { status: "joined", last_reached_at: null }],
    ["called yesterday", { last_reached_at: ago(1) }],
    ["reminded once", { last_reminded_at: ago(5) }],
    ["silent for over a month", { last_reached_at: ago(31) }],
    ["about to be reminded", { has_queued_invitation: true }],
    ["marked do not contact", { do_not_contact: true }],
    ["opted out", { invitation_problem: "opted_out" }],
  ])("leaves out someone %s", ([, fields]) => {
    expect(names([invited("left", 9, fields), invited("kept", 9)])).toEqual(["kept"]);
  });
});

describe("the Add Contact form", () => {
  const place = { street: "", city: "Ames", state: "IA", zip: "50010" };
  const form = { first_name: " Ada ", last_name: "Berg", email: "a@b.co", phone: "", ...place };

  test("keeps an address only if it has a street", () => {
    expect(checkFriendForm(form).value).toMatchObject({
      entry: { contact_name: "Ada Berg", address: null },
      place: { city: null, state: null, zip_code: null },
    });
    expect(checkFriendForm({ ...form, street: "1 Elm St" }).value.entry.address).toBe(
      "1 Elm St, Ames, IA 50010",
    );
  });

  test("points at each field that is wrong", () => {
    const wrong = { last_name: " ", email: "a@b", phone: "555", street: "1 Elm St", zip: "5" };
    const { errors } = checkFriendForm({ ...form, ...wrong });
    expect(Object.keys(errors)).toEqual(["last_name", "email", "phone", "zip"]);
  });
});

test("a quick invite reuses a contact, and refuses one's own address or a second invitation", () => {
  const contacts = [contact("pat"), invited("lee", 1)];
  const check = (typed) => checkQuickInvite(typed, "me@example.com", contacts, NOW);
  expect(check(" PAT@example.com").value.known).toBe(contacts[0]);
  expect(check("new@example.com").value.entry.contact_email).toBe("new@example.com");
  expect(check("Me@example.com").errors.email).toContain("your own");
  expect(check("lee@example.com").errors.email).toContain("already invited");
  expect(check("lee").errors.email).toContain("not a whole e-mail address");
});
