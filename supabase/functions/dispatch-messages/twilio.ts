import {
  type Delivery,
  type FetchError,
  neverConnected,
  PROVIDER_TIMEOUT_MS,
  type TextProvider,
  UNCONFIRMED,
} from "../_shared/mail/provider.ts";
import type { TwilioSettings } from "../_shared/mail/settings.ts";
import { HAS_REPLIED_STOP, isAboutTheSender, twilioWebhookUrl } from "../_shared/mail/twilio.ts";

/** Other texts wait, so that an outage costs one text in five minutes and not all of them. */
const NO_CLEAR_ANSWER: Delivery = { ...UNCONFIRMED, afterSeconds: 300 };

/** The token is wrong, or the account is closed or unknown. */
const ACCOUNT_REFUSED = [401, 403, 404];

/** A wrong token or sender is the campaign's to mend, so its texts wait and are not lost. */
async function deliveryAfter(response: Response): Promise<Delivery> {
  const body: { sid?: string; code?: number } | null = await response.json().catch(() => null);
  if (response.ok && body?.sid) return { outcome: "sent" };
  if (response.ok || response.status >= 500) return NO_CLEAR_ANSWER;

  const code = Number(body?.code ?? response.status);
  const why = `Twilio ${code}`;
  if (code === HAS_REPLIED_STOP) return { outcome: "opted_out", why };
  if (isAboutTheSender(code) || ACCOUNT_REFUSED.includes(response.status)) {
    return { outcome: "hold", why };
  }
  if (response.status === 400) return { outcome: "failed", why };
  return { outcome: "retry", why, holdsForAll: true };
}

function deliveryWithoutAnswer(error: FetchError): Delivery {
  if (!neverConnected(error)) return NO_CLEAR_ANSWER;
  return { outcome: "retry", why: "Twilio did not answer", holdsForAll: true };
}

export function twilioProvider(
  { url, account, token, from }: TwilioSettings,
  api: string,
  send: typeof fetch,
): TextProvider {
  return {
    sendText: ({ id, attempt, to, body }) =>
      send(`${url}/2010-04-01/Accounts/${account}/Messages.json`, {
        method: "POST",
        headers: { authorization: `Basic ${btoa(`${account}:${token}`)}` },
        body: new URLSearchParams({
          To: to,
          [from.startsWith("MG") ? "MessagingServiceSid" : "From"]: from,
          Body: body,
          StatusCallback: `${twilioWebhookUrl(api)}?message=${id}&attempt=${attempt}`,
        }),
        signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS),
      }).then(deliveryAfter, deliveryWithoutAnswer),
  };
}
