import type { ConsentWording } from "#domain/consent/consent.ts";
import { campaign } from "./campaign.ts";

/** Shown beside each consent box, and stored word for word with every answer. */
export const consentWording: ConsentWording = {
  email: `${campaign.name} may e-mail me. I can unsubscribe at any time.`,
  text:
    `${campaign.name} may send me recurring texts. ` +
    "Message and data rates may apply. Reply STOP to end, HELP for help.",
};
