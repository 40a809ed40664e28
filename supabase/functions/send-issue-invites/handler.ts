import { z } from "zod";
import { findOnboardingIssue } from "#campaign/onboarding-issues.ts";
import { contactFieldsSchema, emailSchema } from "#domain/contacts/contact.ts";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { answerFrom, refuseIfAskedTooOften } from "../_shared/mail/requests.ts";
import { refusal } from "../_shared/refusal.ts";

const MOST_PEOPLE = 50;

const inviteeSchema = z.object({
  name: z.string().trim().pipe(contactFieldsSchema.shape.contact_name),
  email: z.string().trim().pipe(emailSchema),
});

export const sendIssueInvites = endpoint({
  openTo: "person",
  // `issueTitle` is not read: the e-mail presents the title as the campaign's own words.
  body: z.object({
    issueId: z.string(),
    contacts: z
      .array(inviteeSchema)
      .min(1, "Add at least one person.")
      .max(MOST_PEOPLE, `Invite at most ${MOST_PEOPLE} people at a time.`),
    message: invitationMessageSchema,
  }),
  failure: "There was an error sending invites. Please try again.",
  async answer(dependencies, { issueId, contacts, message }, person) {
    const issue = findOnboardingIssue(issueId);
    if (!issue) return refusal(400, "invalid", "There is no such issue.");

    const tooOften = await refuseIfAskedTooOften(dependencies, person);
    if (tooOften) return tooOften;

    const request = { inviter: person.id, people: contacts, words: message, issue: issue.title };
    return answerFrom(await dependencies.database.rpc("invite_people", request));
  },
});
