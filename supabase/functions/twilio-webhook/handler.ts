import { z } from "zod";
import { isAmong } from "../_shared/caller.ts";
import type { Dependencies } from "../_shared/dependencies.ts";
import { HAS_REPLIED_STOP, isAboutTheSender, twilioWebhookUrl } from "../_shared/mail/twilio.ts";
import { hmac, webhook } from "../_shared/webhook.ts";
import { type Fields, takeReply } from "./take-reply.ts";

const FATES: Fields = {
  queued: "sent",
  sending: "sent",
  sent: "sent",
  delivered: "delivered",
  undelivered: "failed",
  failed: "failed",
};

/** What a status callback's address says. A text sent by an earlier version names no attempt. */
const trySchema = z.object({ message: z.uuid(), attempt: z.coerce.number().int().optional() });

function twiml(reply?: string | null): Response {
  const escaped = reply?.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return new Response(`<Response>${escaped ? `<Message>${escaped}</Message>` : ""}</Response>`, {
    headers: { "content-type": "text/xml" },
  });
}

async function takeStatus(
  { database }: Dependencies,
  { message, attempt }: z.infer<typeof trySchema>,
  { MessageSid = "", MessageStatus = "", ErrorCode, To = "" }: Fields,
): Promise<void> {
  const fate = FATES[MessageStatus];
  if (!fate) return;
  const why = fate === "failed" ? `Twilio ${ErrorCode ?? MessageStatus}` : undefined;
  const isReturned = fate === "failed" && isAboutTheSender(Number(ErrorCode));
  await database
    .rpc("record_text_status", {
      message_id: message,
      attempt,
      fate: isReturned ? "returned" : fate,
      why,
    })
    .throwOnError();
  // Through a Messaging Service, this refusal comes here and not in the answer to the send.
  if (Number(ErrorCode) === HAS_REPLIED_STOP) {
    await database.rpc("record_blocked_number", { event_id: MessageSid, phone: To }).throwOnError();
  }
}

/** With `?message=` it is told what became of that text. Without, someone has texted us. */
export const twilioWebhook = webhook({
  async isSigned({ settings, publicUrls }, body, request) {
    const token = settings.mail?.twilio?.token;
    if (!token) return false;

    const fields = new URLSearchParams(body);
    fields.sort();
    // Twilio signs the address that it called, which behind a proxy is not the request's.
    const url = twilioWebhookUrl(publicUrls().api) + new URL(request.url).search;
    const signed = url + [...fields].flat().join("");
    const expected = await hmac("SHA-1", new TextEncoder().encode(token), signed);
    return isAmong([expected], request.headers.get("x-twilio-signature") ?? "");
  },

  async answer(dependencies, body, request) {
    const fields = Object.fromEntries(new URLSearchParams(body));
    const { data: tried } = trySchema.safeParse(
      Object.fromEntries(new URL(request.url).searchParams),
    );
    if (!tried) return twiml(await takeReply(dependencies, fields));
    await takeStatus(dependencies, tried, fields);
    return twiml();
  },
});
