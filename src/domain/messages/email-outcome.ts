import type { EmailReply, EmailRequest } from "./email-request.ts";

export type EmailOutcome = { title: string; description?: string; tone: "good" | "alert" };

const FAILURES: Record<EmailRequest["type"], string> = {
  welcome: "Failed to send welcome email",
  "password-reset": "Failed to send reset email",
  invitation: "Failed to send invitation",
  newsletter: "Failed to send campaign announcement",
  "campaign-update": "Failed to send campaign announcement",
};

export function emailFailed({ type }: EmailRequest, message: string): EmailOutcome {
  return { title: FAILURES[type], description: `Failed to send email: ${message}`, tone: "alert" };
}

/** Whoever was left out counts as failed. */
export function emailAnswered(request: EmailRequest, { queued }: EmailReply): EmailOutcome {
  const addresses = [...new Set([request.to].flat())];
  const failed = addresses.length - queued;
  if (queued === 0) return { title: FAILURES[request.type], tone: "alert" };
  if (failed > 0) return { title: `Sent to ${queued} recipients, ${failed} failed`, tone: "alert" };

  const announced = `Campaign update sent to ${queued} recipients!`;
  const titles: Record<EmailRequest["type"], string> = {
    welcome: "Welcome email sent successfully!",
    "password-reset": "Reset email sent!",
    invitation: `Invitation sent to ${addresses.join(", ")}!`,
    newsletter: announced,
    "campaign-update": announced,
  };
  return { title: titles[request.type], tone: "good" };
}
