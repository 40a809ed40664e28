import { type Kysely, sql } from "kysely";

type LiteMessage = { to: string; text?: string };

export type AuthMail = {
  /** Lite's e-mail driver. */
  send(message: LiteMessage): Promise<void>;
  /** Resolves once all that was handed over is in the outbox. */
  settled(): Promise<unknown>;
};

/** Lite gives its driver only the finished text, so the secrets are read back out of that. */
function readReset({ text = "" }: LiteMessage): { token: string; token_hash: string } | null {
  const [, token_hash] = /[?&]token=([\w-]+)&type=recovery\b/.exec(text) ?? [];
  const [, token] = /\b(\d{10})\b/.exec(text.replace(/https?:\S+/g, "")) ?? [];
  return token && token_hash ? { token, token_hash } : null;
}

/** Calls the Send Email hook, which lite lacks, for a reset. The app uses none of its other e-mails. */
export function authMail(database: Kysely<unknown>): AuthMail {
  let queued: Promise<unknown> = Promise.resolve();
  return {
    // Lite calls this inside its transaction, which holds PGlite's one connection: to wait for
    // the insert here would stall every request for good.
    async send(message) {
      const reset = readReset(message);
      if (!reset) return;
      const event = {
        user: { email: message.to },
        email_data: { ...reset, email_action_type: "recovery" },
      };
      const queue = sql`select private.send_auth_email(${JSON.stringify(event)}::jsonb)`;
      queued = queued.then(() => queue.execute(database)).catch(console.error);
    },
    settled: () => queued,
  };
}
