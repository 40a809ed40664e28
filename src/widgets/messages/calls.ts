import { functionCall } from "#backend/function-call.ts";
import type { Member } from "#backend/member.ts";
import { progressOf } from "#domain/messages/email-outcome.ts";
import type { EmailReply, EmailRequest } from "#domain/messages/email-request.ts";
import { watchProgress } from "./watch-mail.ts";

/** True once it has gone. False if it still waits, was refused, or was asked for earlier. */
export async function sendWelcome({ ask }: Member, to: string): Promise<boolean> {
  const request: EmailRequest = { type: "welcome", to };
  const { queued } = await ask(functionCall<EmailReply>("send-enhanced-emails", request));
  if (queued === 0) return false;
  const { sent } = await watchProgress(queued, async () =>
    progressOf([await ask<string>((client) => client.rpc("get_welcome_status"))]),
  );
  return sent > 0;
}
