import {
  type Delivery,
  type Email,
  type FetchError,
  type MailProvider,
  neverConnected,
  PROVIDER_TIMEOUT_MS,
  UNCONFIRMED,
} from "../_shared/mail/provider.ts";

const LONGEST_WAIT_SECONDS = 86_400;

/** Resend remembers an Idempotency-Key for 24. */
const KEY_IS_KEPT_HOURS = 23;

/** The header holds seconds or a date. */
function secondsToWait(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = Number(header) || (Date.parse(header) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(Math.ceil(seconds), LONGEST_WAIT_SECONDS) : undefined;
}

/** A wrong key or sender is the campaign's to mend, so its mail waits and is not lost. */
async function deliveryAfter(response: Response): Promise<Delivery> {
  const body: { id?: string; name?: string; message?: string } | null = await response
    .json()
    .catch(() => null);
  if (response.ok && body?.id) return { outcome: "sent" };

  const why = `Resend ${response.status} ${body?.name ?? ""}`.trim();
  const isAboutSender = /`from`|from_address/.test(`${body?.name} ${body?.message}`);
  if (response.status === 422 && !isAboutSender) return { outcome: "failed", why };
  if (body?.name === "monthly_quota_exceeded") return { outcome: "hold", why };
  return {
    outcome: "retry",
    why,
    isInDoubt: response.ok || response.status === 409 || response.status >= 500,
    holdsForAll: ![400, 409].includes(response.status),
    afterSeconds: secondsToWait(response.headers.get("retry-after")),
  };
}

function deliveryWithoutAnswer(error: FetchError): Delivery {
  const isInDoubt = !neverConnected(error);
  return { outcome: "retry", why: "Resend did not answer", holdsForAll: true, isInDoubt };
}

function usageIn(headers: Headers): MailProvider["usage"] {
  const today = headers.get("x-resend-daily-quota");
  if (today) return /^\d{1,9}$/.test(today) ? { usedToday: Number(today) } : undefined;
  return headers.has("x-resend-monthly-quota") ? { usedToday: undefined } : undefined;
}

export function resendProvider(url: string, key: string, send: typeof fetch): MailProvider {
  const post = ({ id, from, to, attachments, ...email }: Email) =>
    send(`${url}/emails`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${key}`,
        "content-type": "application/json",
        "idempotency-key": id,
      },
      body: JSON.stringify({
        ...email,
        from: `"${from.name}" <${from.address}>`,
        to: [to],
        attachments: attachments?.map((file) => ({
          ...file,
          content: btoa(String.fromCharCode(...new TextEncoder().encode(file.content))),
        })),
        // Its webhooks hand this back.
        tags: [{ name: "message", value: id }],
      }),
      signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS),
    });

  const provider: MailProvider = {
    async send(email, handOver) {
      if (!(await handOver(KEY_IS_KEPT_HOURS))) return UNCONFIRMED;
      return post(email).then((response) => {
        provider.usage = usageIn(response.headers);
        return deliveryAfter(response);
      }, deliveryWithoutAnswer);
    },
  };
  return provider;
}
