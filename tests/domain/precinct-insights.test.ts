import { expect, test } from "vitest";
import { sortForInviting } from "#domain/messages/invitation.ts";
import { precinctInsights } from "#domain/precincts/precinct-insights.ts";

const NOW = Date.parse("2026-08-31T12:00:00Z");
const daysAgo = (days) => new Date(NOW - days * 86_400_000).toISOString();

function contact(added, fields = {}) {
  return { created_at: daysAgo(added), status: "imported", last_reached_at: null, ...fields };
}

test("growth is the last 30 days' contacts as a percent of those there before", () => {
  const contacts = [0, 29.9, 30.1, 45, 400].map((days) => contact(days));
  expect(precinctInsights(contacts, NOW)).toMatchObject({
    added: 2,
    thereBefore: 3,
    growthRate: 200 / 3,
  });
  expect(precinctInsights([contact(1)], NOW).growthRate).toBeNull();
});

test("engagement counts who joined at any time, or was reached in the last 30 days, once", () => {
  const contacts = [
    contact(90, { status: "joined" }),
    contact(90, { status: "joined", last_reached_at: daysAgo(5) }),
    contact(90, { status: "invited", last_reached_at: daysAgo(29) }),
    contact(90, { status: "invited", last_reached_at: daysAgo(31) }),
    contact(10),
  ];
  expect(precinctInsights(contacts, NOW)).toMatchObject({
    engagementScore: 60,
    lastActivity: daysAgo(5),
  });
});

test("recent activity is the five newest, and an empty precinct has no figures", () => {
  const { newest } = precinctInsights(
    [6, 1, 7, 3, 2, 5, 4].map((days) => contact(days)),
    NOW,
  );
  expect(newest.map(({ created_at }) => created_at)).toEqual([1, 2, 3, 4, 5].map(daysAgo));
  expect(precinctInsights([], NOW)).toMatchObject({
    growthRate: null,
    engagementScore: null,
    lastActivity: null,
  });
});

test("whoever cannot be invited is counted under one reason", () => {
  const invitee = contact(1, { contact_email: "pat@example.com" });
  const others = [
    contact(1, { status: "joined" }),
    { ...invitee, status: "invited" },
    { ...invitee, has_queued_invitation: true },
    contact(1),
    contact(2),
  ];
  expect(sortForInviting([...others, invitee], "invite", NOW)).toEqual({
    invitees: [invitee],
    leftOut: [
      "1 contact already joined",
      "1 contact already invited",
      "1 contact with an invitation already queued",
      "2 contacts with no e-mail address",
    ],
  });
});
