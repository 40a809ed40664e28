import nodemailer from "nodemailer";
import {
  type Delivery,
  type Email,
  type HandOver,
  type MailProvider,
  PROVIDER_TIMEOUT_MS,
  UNCONFIRMED,
} from "../_shared/mail/provider.ts";

type SmtpError = { code?: string; command?: string; responseCode?: number };

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

/** A server may scan a message before it answers. This still ends within a hosted function's 150 s. */
const ANSWER_TIMEOUT_MS = 60_000;

/** Other e-mail waits a little, so that a failing server does not use up a whole list. */
const NO_CLEAR_ANSWER: Delivery = { ...UNCONFIRMED, afterSeconds: 60 };

/** Nodemailer reads its options from the query, where the campaign's own come first. */
function withDefaults(given: string): string {
  const url = new URL(given);
  const isLocal = LOOPBACK.includes(url.hostname);
  const defaults = {
    connectionTimeout: PROVIDER_TIMEOUT_MS,
    greetingTimeout: PROVIDER_TIMEOUT_MS,
    socketTimeout: ANSWER_TIMEOUT_MS,
    // A relay on this machine seldom has a true certificate. Codes cross no network in the clear.
    ignoreTLS: isLocal,
    requireTLS: !isLocal,
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** A wrong password or sender is the campaign's to mend, so its mail waits and is not lost. */
function deliveryAfter({ code, command, responseCode = 0 }: SmtpError): Delivery {
  const why = `SMTP ${responseCode || code}`;
  const wantsSignIn = responseCode === 530;
  const isAboutThisOne = (command === "RCPT TO" || command === "DATA") && !wantsSignIn;
  if (isAboutThisOne && responseCode >= 500) return { outcome: "failed", why };
  return { outcome: "retry", why, holdsForAll: !isAboutThisOne };
}

/**
 * Nodemailer reads the message only once the server has asked for it. Up to then a failure is safe
 * to retry, and from then on only a refusal is.
 */
async function sendOnce(
  url: string,
  { id, to, ...email }: Email,
  handOver: HandOver,
): Promise<Delivery> {
  let handingOver: Promise<boolean> | undefined;
  async function onceHandedOver(chunk: Uint8Array): Promise<Uint8Array> {
    handingOver ??= handOver();
    if (!(await handingOver)) throw new Error("The message must not go.");
    return chunk;
  }

  const transport = nodemailer.createTransport(url).use("stream", (mail, done) => {
    mail.message.processFunc((message) => message.map(onceHandedOver));
    done();
  });
  try {
    await transport.sendMail({
      ...email,
      // As an object, so that nothing in it is read as a list of addresses.
      to: { name: "", address: to },
      messageId: `<${id}@${email.from.address.split("@")[1]}>`,
    });
    return { outcome: "sent" };
  } catch (error) {
    const failure = error as SmtpError;
    const isRefusal = (failure.responseCode ?? 0) >= 400;
    const isHandedOver = await handingOver;
    if (isHandedOver === false) return UNCONFIRMED;
    return isHandedOver && !isRefusal ? NO_CLEAR_ANSWER : deliveryAfter(failure);
  }
}

export function smtpProvider(url: string): MailProvider {
  return { send: (email, handOver) => sendOnce(withDefaults(url), email, handOver) };
}
