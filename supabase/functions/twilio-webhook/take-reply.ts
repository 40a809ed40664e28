import { confirmationWording } from "#campaign/text-wording.ts";
import { tidy } from "#domain/formats/text.ts";
import {
  asksForMore,
  type Meaning,
  type Reading,
  readReply,
} from "#domain/messages/replies/read-reply.ts";
import type { Dependencies } from "../_shared/dependencies.ts";

export type Fields = Partial<Record<string, string>>;

/** Twilio confirms these by itself, and says so only with Advanced Opt-Out. Its help names no campaign. */
const TWILIO_CONFIRMS = /^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout|start|unstop)$/i;

const OPT_OUT_TYPES: Partial<Record<string, Meaning>> = {
  STOP: "stop",
  START: "start",
  HELP: "help",
};

function read(body: string, optOutType = ""): Reading {
  const reading = readReply(body);
  // Twilio takes "Yes" for START, but it may be the answer to any question.
  if (optOutType === "START" && /^\W*yes\W*$/i.test(body)) return reading;
  return { ...reading, meaning: OPT_OUT_TYPES[optOutType] ?? reading.meaning };
}

function confirmationOf({ meaning, language }: Reading, site: string): string | undefined {
  if (meaning === "other") return undefined;
  const wording = confirmationWording[language];
  return meaning === "help" ? wording.help(`${site}/contact`) : wording[meaning];
}

/** Stores a text to the campaign, and gives what to text back, if anything. */
export async function takeReply(
  { database, publicUrls }: Dependencies,
  { MessageSid, From, Body = "", NumMedia, OptOutType }: Fields,
): Promise<string | null> {
  if (!MessageSid || !From) return null;
  const body = tidy(Body);
  const reading = read(body, OptOutType);
  const isConfirmed = Boolean(OptOutType) || TWILIO_CONFIRMS.test(body);
  const { data: confirmation } = await database
    .rpc("receive_text", {
      event_id: MessageSid,
      phone: From,
      body,
      meaning: reading.meaning,
      asks_for_more: asksForMore(body),
      attachments: Number(NumMedia) || 0,
      confirmation: isConfirmed ? undefined : confirmationOf(reading, publicUrls().site),
    })
    .throwOnError();
  return confirmation;
}
