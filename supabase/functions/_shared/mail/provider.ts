export type Email = {
  /** The same on every try. */
  id: string;
  from: { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
  /** Text files, whose names say their types. */
  attachments?: Array<{ filename: string; content: string }>;
};

/** `to` is in E.164. */
export type Text = { id: string; attempt: number; to: string; body: string };

/**
 * `why` is stored and logged, so it is a code and never the provider's words about a person.
 * `afterSeconds` delays every message on that channel, and a hold stops sending until staff resume it.
 */
export type Delivery =
  | { outcome: "sent" }
  | { outcome: "opted_out"; why: string }
  | { outcome: "failed"; why: string; afterSeconds?: number }
  | { outcome: "hold"; why: string }
  | {
      outcome: "retry";
      why: string;
      holdsForAll: boolean;
      afterSeconds?: number;
      /** The provider may have taken it all the same. */
      isInDoubt?: boolean;
    };

/** The provider may have it, so it is never sent again. A later report can still settle it. */
export const UNCONFIRMED = { outcome: "failed", why: "unconfirmed" } as const;

/**
 * Awaited before the provider is given the message, and false if it must not be. For
 * `repeatableHours` the provider would drop a second copy.
 */
export type HandOver = (repeatableHours?: number) => Promise<boolean>;

export type MailProvider = {
  send(email: Email, handOver: HandOver): Promise<Delivery>;
  /** What its last answer said of the quota. A paid plan has no count for the day. */
  usage?: { usedToday: number | undefined };
};

export type TextProvider = { sendText(text: Text): Promise<Delivery> };

export const PROVIDER_TIMEOUT_MS = 15_000;

export type FetchError = Error & { cause?: { code?: string } };

const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|\(Connect\)/;

/** As Node's and Deno's `fetch` say that no connection was made, and so nothing was sent. */
export function neverConnected(error: FetchError): boolean {
  return NEVER_CONNECTED.test(`${error.message} ${error.cause} ${error.cause?.code}`);
}
