import { TEXTING_HOURS } from "./texting-hours.ts";

// The outbox, in words for staff.

export const MESSAGE_STATES: Record<string, string> = {
  waiting: "Waiting",
  sent: "Sent",
  delivered: "Delivered",
  failed: "Failed",
  opted_out: "Opted out",
  skipped: "Skipped",
};

export const MESSAGE_KINDS: Record<string, string> = {
  verification: "Verification",
  "password-reset": "Password reset",
  "sign-in": "Sign-in code",
  "email-change": "Change of address",
  "subscribe-again": "Link to subscribe again",
  welcome: "Welcome",
  newsletter: "Newsletter",
  "campaign-update": "Announcement",
  invitation: "Invitation",
  reminder: "Reminder",
  issue: "Shared issue",
  quiz: "Shared quiz",
  "team-invitation": "Team invitation",
  answer: "Answer to a reply",
  "application-decision": "Answer to an application",
  "press-inquiry": "Press notice",
  "sending-paused": "Pause notice",
  rsvp: "News of a shift",
  "shift-reminder": "Shift reminder",
  "shift-thanks": "Thanks for a shift",
  "nightly-report": "Nightly report",
};

const REASONS: Record<string, string> = {
  paused: "Supporters' mail is paused",
  held_after_restore: "Mail is paused since the database was restored",
  texts_on_hold: "Texts are paused",
  quiet_hours: TEXTING_HOURS,
  unread_reply: "This number has an unread reply in the inbox",
  bulk_mail_on_hold: "Bulk e-mail is paused",
  quota: "The rest of the provider's quota is kept for codes",
  mail_off: "Mail is off in this demo",
  code_expired: "Its code expired before it could be sent",
  code_replaced: "A newer code took its place",
  address_changed: "The account no longer has, or wants, that address",
  already_subscribed: "They had subscribed again by then",
  sender_unverified: "Its sender has not verified their address",
  sender_deactivated: "Its sender was deactivated",
  bounced: "The address bounced",
  complained: "Marked as spam, so the address is opted out",
  undelivered: "The provider could not deliver it",
  unconfirmed: "The provider did not confirm it, so it may have arrived",
  no_text_provider: "Texts are not set up",
  consent_withdrawn: "No consent",
  recently_invited: "Invited in the three days before",
  contact_is_gone: "The contact was deleted",
  rsvp_is_gone: "The RSVP was deleted",
  too_late: "The shift had begun by then",
  out_of_date: "The RSVP had changed by then",
  report_stopped: "They had stopped the nightly report by then",
  report_is_old: "The report was out of date by then",
  ground_changed: "Their role or their counties had changed by then",
  event_is_over: "The event was over or cancelled by then",
  no_email: "The contact has no e-mail address",
  failed: "The contact's address was changed",
};

/** A provider's code, as "Twilio 30003", is shown as it is, for looking up. */
export function explainReason(reason: string | null): string | undefined {
  if (!reason || reason === "opted_out") return undefined;
  return REASONS[reason] ?? reason.charAt(0).toUpperCase() + reason.slice(1).replaceAll("_", " ");
}

/** The outbox keeps a number as its ten digits. */
export function formatRecipient(recipient: string): string {
  return recipient.replace(/^(\d{3})(\d{3})(\d{4})$/, "$1-$2-$3");
}
