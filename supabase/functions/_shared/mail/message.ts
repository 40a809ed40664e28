import { z } from "zod";
import { findOnboardingIssue } from "#campaign/onboarding-issues.ts";
import { roleSchema } from "#domain/accounts/team-invitation.ts";
import { announcementSchema } from "#domain/messages/email-request.ts";
import { holdSchema } from "#domain/messages/hold.ts";
import { nightlyReportSchema } from "#domain/report/nightly-report.ts";
import { shiftMessageSchema } from "./shift-message.ts";

const firstName = z.string().nullish();

/** A contact who has joined has no token. */
const fromSupporter = z.object({
  inviter_name: z.string(),
  first_name: firstName,
  message: z.string(),
  token: z.string().nullable(),
  is_bulk: z.boolean().optional(),
});

/** The phone names an issue, and the campaign's own list says what it is called. */
const listedIssue = z
  .string()
  .transform(findOnboardingIssue)
  .pipe(
    z.object({ id: z.string(), title: z.string(), description: z.string(), category: z.string() }),
  );

const teamInvitation = z.object({
  kind: z.literal("team-invitation"),
  data: z.object({ inviter_name: z.string(), role: roleSchema, code: z.string() }),
});

const invitingTo = { event_id: z.string().nullish() };

/** Each kind of e-mail in the outbox, with the data that its template needs. */
export const messageSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("verification"),
    data: z.object({
      first_name: firstName,
      code: z.string(),
      token: z.string(),
      is_change: z.boolean().optional(),
    }),
  }),
  z.object({
    kind: z.literal("email-change"),
    data: z.object({ first_name: firstName, new_email: z.string(), is_done: z.boolean() }),
  }),
  z.object({ kind: z.literal("subscribe-again"), data: z.object({ token: z.string() }) }),
  z.object({
    kind: z.literal("password-reset"),
    data: z.object({ code: z.string(), token_hash: z.string() }),
  }),
  z.object({ kind: z.literal("sign-in"), data: z.object({ code: z.string() }) }),
  z.object({ kind: z.literal("welcome"), data: z.object({ first_name: firstName }) }),
  z.object({
    kind: z.literal("invitation"),
    data: fromSupporter.extend({ issue_title: z.string().nullable(), token: z.string() }),
  }),
  z.object({ kind: z.literal("reminder"), data: fromSupporter.extend({ token: z.string() }) }),
  z.object({ kind: z.literal("issue"), data: fromSupporter.extend({ issue_id: listedIssue }) }),
  z.object({
    kind: z.literal("quiz"),
    data: fromSupporter.extend({ quiz_id: z.string(), quiz_title: z.string() }),
  }),
  z.object({
    kind: z.enum(["newsletter", "campaign-update"]),
    data: announcementSchema.extend(invitingTo),
  }),
  shiftMessageSchema,
  teamInvitation,
  z.object({
    kind: z.literal("application-decision"),
    data: z.object({
      first_name: firstName,
      precinct: z.object({ id: z.string(), name: z.string(), county: z.string() }),
      is_approved: z.boolean(),
      note: z.string().nullable(),
    }),
  }),
  z.object({ kind: z.literal("press-inquiry"), data: z.object({ count: z.number() }) }),
  z.object({ kind: z.literal("sending-paused"), data: holdSchema }),
  z.object({ kind: z.literal("nightly-report"), data: nightlyReportSchema }),
]);

/** The same for texts. */
export const textMessageSchema = z.discriminatedUnion("kind", [
  teamInvitation,
  z.object({
    kind: z.enum(["campaign-update", "answer"]),
    data: z.object({ text: z.string(), ...invitingTo }),
  }),
  shiftMessageSchema,
]);

export type Message = z.infer<typeof messageSchema>;
