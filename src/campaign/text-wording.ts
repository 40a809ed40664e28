import type { Role } from "#domain/accounts/team-invitation.ts";
import { campaign } from "./campaign.ts";
import { invitesYou } from "./mail-wording.ts";

const SMALL_PRINT = `Paid for by ${campaign.committee}. Reply STOP to end, HELP for help.`;

export const textWording = {
  announcement: (words: string) => `${words}\n\n${SMALL_PRINT}`,

  eventInvitation: (words: string, link: string) => `${words}\nSign up: ${link}\n\n${SMALL_PRINT}`,

  teamInvitation: (inviterName: string, role: Role, link: string) =>
    `${invitesYou(inviterName, role)} This link works once, for 7 days: ${link}\n\n${SMALL_PRINT}`,

  answer: (words: string) => `${campaign.name}: ${words}`,
};

/** What is texted back at once, by the language in which someone wrote. */
export const confirmationWording = {
  en: {
    stop: `${campaign.name}: You will get no more texts from us. Reply START to undo this.`,
    start: `${campaign.name}: You can get our texts again. Reply STOP to end, HELP for help.`,
    help: (contactLink: string) =>
      `${campaign.name}: For help, write to us at ${contactLink}. ` +
      "Message and data rates may apply. Reply STOP to end.",
  },
  es: {
    stop: `${campaign.name}: Ya no recibirá nuestros mensajes. Responda START para volver a recibirlos.`,
    start: `${campaign.name}: Puede recibir nuestros mensajes de nuevo. Responda STOP para cancelar, AYUDA para ayuda.`,
    help: (contactLink: string) =>
      `${campaign.name}: Para obtener ayuda, escríbanos en ${contactLink}. ` +
      "Pueden aplicarse tarifas de mensajes y datos. Responda STOP para cancelar.",
  },
};
