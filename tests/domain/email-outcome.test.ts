import { expect, test } from "vitest";
import { emailAnswered, emailFailed } from "#domain/messages/email-outcome.ts";

const THREE = ["a@example.com", "b@example.com", "c@example.com"];

test.for([
  ["welcome", "a@example.com", 1, "Welcome email sent successfully!"],
  ["invitation", "a@example.com", 1, "Invitation sent to a@example.com!"],
  ["invitation", "a@example.com", 0, "Failed to send invitation"],
  ["campaign-update", THREE, 3, "Campaign update sent to 3 recipients!"],
  ["campaign-update", THREE, 2, "Sent to 2 recipients, 1 failed"],
  ["campaign-update", THREE, 0, "Failed to send campaign announcement"],
])("a %s to %j, of which %i are queued, says: %s", ([type, to, queued, title]) => {
  expect(emailAnswered({ type, to }, { queued }).title).toBe(title);
});

test("a failure gives the server's reason", () => {
  expect(emailFailed({ type: "welcome", to: "a@example.com" }, "Sign in first.")).toEqual({
    title: "Failed to send welcome email",
    description: "Failed to send email: Sign in first.",
    tone: "alert",
  });
});
