/** Twilio's error code for a number on its own list of opt-outs. */
export const HAS_REPLIED_STOP = 21610;

const ABOUT_THE_SENDER = [
  // Our number, Messaging Service or callback address.
  21212, 21603, 21606, 21609, 21659, 21660, 21661, 21701, 21703, 21704,
  // Its registration.
  30032, 30033, 30034, 30035,
  // The account: a trial, suspended, or barred from sending.
  21608, 30002, 30037,
];

/** The next text would meet the same error, whoever it is to. */
export function isAboutTheSender(code: number): boolean {
  return ABOUT_THE_SENDER.includes(code);
}

export function twilioWebhookUrl(api: string): string {
  return `${api}/functions/v1/twilio-webhook`;
}
