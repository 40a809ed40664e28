import { expect, test } from "vitest";
import {
  announcementOutcome,
  bulkInvitesOutcome,
  friendInvitesOutcome,
  progressOf,
  teamInvitationOutcome,
} from "#domain/messages/email-outcome.ts";

test.for([
  [["sent", "delivered"], "Campaign update sent to 2 recipients!", undefined],
  [["sent"], "Campaign update sent to 1 recipient!", undefined],
  [["sent", "waiting"], "Campaign update queued for 2 recipients", undefined],
  [["sent", "failed", "opted_out"], "Sent to 1 recipient, 2 failed", "alert"],
  [["failed", "skipped"], "Failed to send campaign announcement", "alert"],
])("an announcement whose messages are %j says: %s", ([statuses, title, tone]) => {
  const outcome = announcementOutcome(progressOf(statuses));
  expect([outcome.title, outcome.tone]).toEqual([title, tone]);
});

test.for([
  ["queued", ["Bulk Invites Queued", "Invitation Queued", "Invites Queued"]],
  ["sent", ["Bulk Invites Sent", "Invitation Sent", "Invites Sent!"]],
  ["failed", ["Failed to send bulk invitations", "Failed to send invitation", "Invites not sent"]],
])("an invitation that is %s is called that, whoever asked for it", ([status, titles]) => {
  const progress = progressOf([status]);
  const outcomes = [
    bulkInvitesOutcome(progress, false),
    teamInvitationOutcome(progress, "pat@example.com"),
    friendInvitesOutcome(progress),
  ];
  expect(outcomes.map(({ title }) => title)).toEqual(titles);
});

test("one invitation is not called invitations", () => {
  expect(friendInvitesOutcome(progressOf(["sent"])).description).toBe(
    "Successfully sent 1 invitation.",
  );
});
