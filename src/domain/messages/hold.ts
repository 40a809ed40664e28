import { z } from "zod";
import { formatCount } from "#domain/formats/text.ts";

// Why sending has stopped by itself, in words for staff: see supabase/schemas/messages/holds.sql.

const whySchema = z.discriminatedUnion("cause", [
  z.object({ cause: z.enum(["bounces", "complaints"]), count: z.number(), sent: z.number() }),
  z.object({ cause: z.literal("provider"), code: z.string() }),
  z.object({ cause: z.literal("quota"), period: z.enum(["day", "month"]), size: z.number() }),
]);

export const holdSchema = z.object({ channel: z.enum(["email", "text"]), why: whySchema });

export type Hold = z.infer<typeof holdSchema>;

const PROVIDER_FAULTS: Record<string, string> = {
  "Twilio 20003": "Twilio does not accept the campaign's account or token",
  "Twilio 21608": "The Twilio account is a trial, which texts only numbers that it has verified",
  "Twilio 30002": "The Twilio account is suspended",
  "Twilio 30032": "The campaign's toll-free number is not verified",
  "Twilio 30034": "The campaign's number is not registered for A2P 10DLC",
  "Resend 429 monthly_quota_exceeded": "The month's quota at Resend is used up",
};

const QUOTA_SETTINGS = {
  day: "PORCHLIGHT_MAIL_DAILY_QUOTA",
  month: "PORCHLIGHT_MAIL_MONTHLY_QUOTA",
};

const RISK = "The mail provider may close an account that goes on like that.";

function explain(why: Hold["why"]): string {
  switch (why.cause) {
    case "bounces":
      return (
        `${formatCount(why.count)} of the last ${formatCount(why.sent)} bounced or were refused. ` +
        `${RISK} Stop any send to an old or bought list, then resume.`
      );
    case "complaints":
      return (
        `${formatCount(why.count)} of the last ${formatCount(why.sent)} were marked as spam. ` +
        `${RISK} Stop any send to people who do not expect it, then resume.`
      );
    case "provider":
      return (
        `${PROVIDER_FAULTS[why.code] ?? "The provider will not send from the campaign's account or number"} ` +
        `(${why.code}). Put that right with the provider, then resume.`
      );
    case "quota":
      return (
        `The mail plan is taken to allow ${formatCount(why.size)} a ${why.period}, and what is left ` +
        "is kept for sign-up and sign-in codes. Sending goes on by itself as room frees up. " +
        `If your plan is larger, have ${QUOTA_SETTINGS[why.period]} set to its size.`
      );
  }
}

/** A full quota frees up by itself. */
export const needsResuming = ({ why }: Hold): boolean => why.cause !== "quota";

export function describeHold(hold: Hold): { title: string; sentences: string[] } {
  const why = explain(hold.why);
  if (hold.channel === "text") {
    return { title: "Texts are paused", sentences: [why, "Unsent texts are kept until then."] };
  }
  if (!needsResuming(hold)) return { title: "Bulk e-mail is waiting for room", sentences: [why] };
  const held =
    "Announcements, invitations and shares are kept until then. Codes are not held back.";
  return { title: "Bulk e-mail is paused", sentences: [why, held] };
}
