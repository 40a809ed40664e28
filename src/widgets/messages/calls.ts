import { askAs } from "#backend/calls.ts";
import { device } from "#backend/device.ts";
import { functionCall } from "#backend/function-call.ts";
import { type EmailOutcome, emailAnswered, emailFailed } from "#domain/messages/email-outcome.ts";
import type { EmailReply, EmailRequest } from "#domain/messages/email-request.ts";

/** Asks for an e-mail as this person, and gives a toast that says how it went. */
export function sendEmail(userId: string, request: EmailRequest): Promise<EmailOutcome> {
  const call = functionCall<EmailReply>("send-enhanced-emails", request);
  return askAs({ ...device, userId }, call).then(
    (reply) => emailAnswered(request, reply),
    (error: Error) => emailFailed(request, error.message),
  );
}
