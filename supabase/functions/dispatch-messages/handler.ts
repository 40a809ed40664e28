import { z } from "zod";
import type { Dependencies } from "../_shared/dependencies.ts";
import { endpoint } from "../_shared/endpoint.ts";
import {
  type Delivery,
  type MailProvider,
  type TextProvider,
  UNCONFIRMED,
} from "../_shared/mail/provider.ts";
import { DEFAULT_MAIL_SETTINGS } from "../_shared/mail/settings.ts";
import { refusal } from "../_shared/refusal.ts";
import { type Claimed, claimedSchema, composeEmail, composeText } from "./compose.ts";
import { describeMail } from "./describe.ts";
import { resendProvider } from "./resend.ts";
import { smtpProvider } from "./smtp.ts";
import { twilioProvider } from "./twilio.ts";

/** `more` asks for another run at once. */
type DispatchReport = { sent: number; more: boolean };

type Run = Dependencies & { provider: MailProvider; isOver(inMs?: number): boolean };

// Supabase allows a call 150 s, and a claim lasts for 300.
const TIME_BUDGET_MS = 40_000;

/** While it waits out a pause it looks this often for codes, which do not wait. */
const LOOK_EVERY_MS = 250;

const NOT_TRIED = { outcome: "retry", why: "not tried", holdsForAll: true } satisfies Delivery;
const MALFORMED: Delivery = { outcome: "failed", why: "its data does not fit its template" };
const NO_TEXTS: Delivery = { outcome: "failed", why: "no_text_provider" };

const batchSchema = z.object({
  messages: z.array(claimedSchema),
  next_in_ms: z.number().nullable(),
});

function providerOf({ settings, fetch, mailbox }: Dependencies): MailProvider | undefined {
  const chosen = settings.mail?.provider;
  if (!chosen) return mailbox;
  if (chosen.name === "smtp") return smtpProvider(chosen.url);
  return resendProvider(chosen.url, chosen.key, fetch);
}

function textProviderOf(run: Run): TextProvider | undefined {
  const twilio = run.settings.mail?.twilio;
  return twilio ? twilioProvider(twilio, run.publicUrls().api, run.fetch) : run.mailbox;
}

/** Null for a text that may no longer go just now. */
async function handOver(
  run: Run,
  { id }: Claimed,
  repeatable_hours?: number,
): Promise<boolean | null> {
  const { data: mayGo } = await run.database
    .rpc("hand_over_message", { message_id: id, repeatable_hours })
    .throwOnError();
  return mayGo;
}

/** Null for a report that may not go, or could not be counted. It must not hold up the rest. */
async function withItsData(run: Run, message: Claimed): Promise<Claimed | null> {
  if (message.kind !== "nightly-report") return message;
  const { data } = await run.database.rpc("write_nightly_report", { message_id: message.id });
  return data ? { ...message, data } : null;
}

async function deliverEmail(run: Run, claimed: Claimed): Promise<Delivery> {
  const message = await withItsData(run, claimed);
  if (!message) return { outcome: "retry", why: "the report was not counted", holdsForAll: false };
  const email = composeEmail(run, message);
  if (!email) return MALFORMED;
  return run.provider.send(email, async (hours) => (await handOver(run, message, hours)) === true);
}

async function deliverText(run: Run, message: Claimed): Promise<Delivery> {
  const provider = textProviderOf(run);
  const text = composeText(run, message);
  if (!provider) return NO_TEXTS;
  if (!text) return MALFORMED;
  const mayGo = await handOver(run, message);
  if (mayGo === null) return { ...NOT_TRIED, holdsForAll: false };
  return mayGo ? provider.sendText(text) : UNCONFIRMED;
}

async function deliver(run: Run, message: Claimed): Promise<Delivery> {
  if (run.isOver()) return NOT_TRIED;
  const delivery = await (message.channel === "text" ? deliverText : deliverEmail)(run, message);
  if (delivery.outcome !== "sent") {
    console.warn(`Message ${message.id} was not sent (${delivery.outcome}): ${delivery.why}.`);
  }
  return delivery;
}

/** What becomes of the rest of the batch on that channel, if its provider is down or busy. */
function holdAfter(delivery: Delivery): Delivery | undefined {
  if (delivery.outcome === "retry") {
    return delivery.holdsForAll ? { ...delivery, isInDoubt: false } : undefined;
  }
  if (delivery.outcome === "hold") return delivery;
  return "afterSeconds" in delivery ? NOT_TRIED : undefined;
}

/** Gives how many were sent. */
async function sendBatch(run: Run, messages: Claimed[]): Promise<number> {
  const holds: Partial<Record<Claimed["channel"], Delivery>> = {};
  let sent = 0;
  for (const message of messages) {
    const delivery = holds[message.channel] ?? (await deliver(run, message));
    if (delivery.outcome === "sent") sent += 1;
    holds[message.channel] = holdAfter(delivery);
    await run.database
      .rpc("record_delivery", {
        message_id: message.id,
        outcome: delivery.outcome,
        why: "why" in delivery ? delivery.why : undefined,
        retry_after_seconds: "afterSeconds" in delivery ? delivery.afterSeconds : undefined,
        is_in_doubt: message.is_handed_over || ("isInDoubt" in delivery && delivery.isInDoubt),
      })
      .throwOnError();
  }
  return sent;
}

async function recordUsage({ provider: { usage }, database }: Run): Promise<void> {
  if (usage)
    await database.rpc("record_mail_usage", { used_today: usage.usedToday }).throwOnError();
}

async function dispatch(run: Run): Promise<DispatchReport> {
  const mail = run.settings.mail ?? DEFAULT_MAIL_SETTINGS;
  let sent = 0;
  while (!run.isOver()) {
    const { data } = await run.database
      .rpc("claim_messages", {
        batch_size: mail.batchSize,
        pause_ms: mail.pauseMs,
        supporter_cap: mail.supporterCap,
        campaign_cap: mail.campaignCap,
        provider: mail.provider?.name,
        daily_quota: mail.dailyQuota,
        monthly_quota: mail.monthlyQuota,
        campaign_time_zone: mail.timeZone,
      })
      .throwOnError();
    const { messages, next_in_ms: wait } = batchSchema.parse(data);
    sent += await sendBatch(run, messages);
    if (messages.length > 0) {
      await recordUsage(run);
      continue;
    }

    // A longer wait than the pause is left to the schedule.
    if (wait === null || wait > mail.pauseMs || run.isOver(wait)) return { sent, more: false };
    await new Promise((resolve) => setTimeout(resolve, Math.min(wait, LOOK_EVERY_MS)));
  }
  return { sent, more: true };
}

export const dispatchMessages = endpoint({
  openTo: "service",
  body: z.object({ only_describe: z.boolean().optional() }),
  failure: "Messages could not be sent. They will be tried again.",
  async answer(dependencies, { only_describe }) {
    if (only_describe) return Response.json(describeMail(dependencies));
    const provider = providerOf(dependencies);
    if (!provider) return refusal(503, "failed", "Set RESEND_API_KEY or PORCHLIGHT_SMTP_URL.");

    const deadline = Date.now() + TIME_BUDGET_MS;
    const isOver = (inMs = 0) => Date.now() + inMs > deadline || !!dependencies.stopping?.aborted;
    return Response.json(await dispatch({ ...dependencies, provider, isOver }));
  },
});
