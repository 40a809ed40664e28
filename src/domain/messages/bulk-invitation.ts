import { z } from "zod";
import { plural } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";
import { invitationMessageSchema } from "./invitation.ts";

export const campaignSchema = z.object({
  campaign_name: textOfAtMost(120, "The name"),
  message_template: invitationMessageSchema,
});

export const AUDIENCES = {
  imported: "Those not yet invited",
  invited: "Those invited, as a reminder",
  all: "Both",
};

export type Audience = keyof typeof AUDIENCES;

export const WHAT_IS_SENT: Record<string, string> = {
  imported: "Invitations",
  invited: "Reminders",
  all: "Invitations and reminders",
};

/** "12 precincts in Clay, Story". */
export function describeTargets(precincts: number, counties: string[]): string {
  const where = counties.length > 3 ? `${counties.length} counties` : counties.join(", ");
  return `${plural(precincts, "precinct")} in ${where}`;
}

/** The reasons of private.bulk_audience, in words that follow a number. */
export const LEFT_OUT_OF_BULK: Record<string, string> = {
  no_email: "with no e-mail address",
  do_not_contact: "marked “do not contact”",
  linked_duplicate: "reached through another contact for the same person",
  opted_out: "who asked not to be e-mailed",
  bounced: "whose address bounced",
  consent_withdrawn: "who did not agree to e-mail",
  unverified_owner: "added by someone whose own address is not verified",
  already_member: "who joined already, or whose address has an account",
  already_queued: "with an invitation already queued",
  recently_invited: "invited or reminded in the last three days",
  same_address: "at the same address as another",
  over_limit: "past the 5,000 of one send: send again to reach them",
};

/** What `send-precinct-invites` answers. `leftOut` counts by reason. */
export type BulkReply = { id: string; queued: number; leftOut: Record<string, number> };
