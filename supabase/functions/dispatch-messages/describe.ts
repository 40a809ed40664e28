import type { Dependencies } from "../_shared/dependencies.ts";

export type MailSetUp = ReturnType<typeof describeMail>;

/** The settings that the functions really have, less their secrets, for `porchlight doctor`. */
export function describeMail({ settings: { mail }, publicUrls }: Dependencies) {
  const provider = mail?.provider && new URL(mail.provider.url);
  return {
    provider: mail?.provider?.name ?? null,
    // Nodemailer's defaults.
    port: provider && (Number(provider.port) || (provider.protocol === "smtp:" ? 587 : 465)),
    hearsOfBounces: mail?.resendWebhookSecret !== undefined,
    sendsTexts: mail?.twilio !== undefined,
    siteUrl: publicUrls().site,
  };
}
