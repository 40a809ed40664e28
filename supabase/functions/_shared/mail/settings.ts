import { z } from "zod";

/** `from` is a number or a Messaging Service's SID. */
export type TwilioSettings = { url: string; account: string; token: string; from: string };

export type MailSettings = {
  provider?: { name: "smtp"; url: string } | { name: "resend"; url: string; key: string };
  resendWebhookSecret?: string;
  twilio?: TwilioSettings;
  /** Without a name, the campaign's is used. */
  from?: { name: string | undefined; address: string };
  siteUrl?: string;
  /** Whose clock says when texts may go. */
  timeZone: string;
  batchSize: number;
  pauseMs: number;
  /** Invitations in a day. */
  supporterCap: number;
  campaignCap: number;
  /** The e-mails that the provider's plan allows. supabase/schemas/messages/quota.sql has the defaults. */
  dailyQuota?: number;
  monthlyQuota?: number;
};

const RESEND_URL = "https://api.resend.com";
const TWILIO_URL = "https://api.twilio.com";
const SENDER = /^(?:"?([^<>"\r\n]+?)"? *<(?=.+>$))?([^\s<>@]+@[^\s<>@]+)>?$/;

const webAddress = z
  .url({ protocol: /^https?$/, error: "must be an http or https address" })
  .transform((url) => url.replace(/\/+$/, ""));

function wholeNumber(least: number, most: number) {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number(rule).int(rule).min(least, rule).max(most, rule);
}

/** Postgres would take "CST" for an offset with no summer time, and may not know "US/Central". */
function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone });
    return /^(Africa|America|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific)\//.test(timeZone);
  } catch {
    return false;
  }
}

export const mailEnvironmentSchema = z
  .object({
    PORCHLIGHT_SITE_URL: webAddress.optional(),
    PORCHLIGHT_SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: "must look like smtps://user:password@host:465" })
      .optional(),
    RESEND_API_KEY: z.string().optional(),
    RESEND_BASE_URL: webAddress.default(RESEND_URL),
    RESEND_WEBHOOK_SECRET: z
      .string()
      .regex(/^whsec_[A-Za-z\d+/]+={0,2}$/, "must be the signing secret, which starts with whsec_")
      .optional(),
    TWILIO_ACCOUNT_SID: z
      .string()
      .regex(/^AC\w+$/, "must start with AC")
      .optional(),
    TWILIO_AUTH_TOKEN: z.string().optional(),
    TWILIO_FROM: z
      .string()
      .regex(/^(\+?\d+|MG\w+)$/, "must be a number like +17125550134, or a Messaging Service's SID")
      .optional(),
    TWILIO_BASE_URL: webAddress.default(TWILIO_URL),
    PORCHLIGHT_TIME_ZONE: z
      .string()
      .refine(isTimeZone, "must be a time zone's name, like America/Chicago")
      .default("America/Chicago"),
    PORCHLIGHT_MAIL_FROM: z
      .string()
      .regex(SENDER, "must be an address, or Name <address>")
      .optional(),
    PORCHLIGHT_MAIL_BATCH: wholeNumber(1, 100).default(10),
    PORCHLIGHT_MAIL_PAUSE_MS: wholeNumber(0, 3_600_000).default(1000),
    PORCHLIGHT_SUPPORTER_CAP: wholeNumber(0, 1_000_000).default(100),
    PORCHLIGHT_CAMPAIGN_CAP: wholeNumber(0, 1_000_000).default(2000),
    PORCHLIGHT_MAIL_DAILY_QUOTA: wholeNumber(10, 1_000_000_000).optional(),
    PORCHLIGHT_MAIL_MONTHLY_QUOTA: wholeNumber(10, 1_000_000_000).optional(),
  })
  .superRefine((environment, context) => {
    const names = ["TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_FROM"] as const;
    if (!names.some((name) => environment[name])) return;
    for (const name of names.filter((each) => !environment[each])) {
      context.addIssue({ code: "custom", path: [name], message: "must be set too, to send texts" });
    }
  });

type MailEnvironment = z.infer<typeof mailEnvironmentSchema>;

function chooseProvider(environment: MailEnvironment): MailSettings["provider"] {
  const { PORCHLIGHT_SMTP_URL: smtp, RESEND_API_KEY: key, RESEND_BASE_URL: url } = environment;
  if (smtp) return { name: "smtp", url: smtp };
  return key ? { name: "resend", url, key } : undefined;
}

function chooseTwilio(environment: MailEnvironment): TwilioSettings | undefined {
  const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from } = environment;
  if (!account || !token || !from) return undefined;
  return { url: environment.TWILIO_BASE_URL, account, token, from };
}

export function toMailSettings(environment: MailEnvironment): MailSettings {
  const [, name, address] = SENDER.exec(environment.PORCHLIGHT_MAIL_FROM ?? "") ?? [];
  return {
    provider: chooseProvider(environment),
    resendWebhookSecret: environment.RESEND_WEBHOOK_SECRET,
    twilio: chooseTwilio(environment),
    from: address ? { name, address } : undefined,
    siteUrl: environment.PORCHLIGHT_SITE_URL,
    timeZone: environment.PORCHLIGHT_TIME_ZONE,
    batchSize: environment.PORCHLIGHT_MAIL_BATCH,
    pauseMs: environment.PORCHLIGHT_MAIL_PAUSE_MS,
    supporterCap: environment.PORCHLIGHT_SUPPORTER_CAP,
    campaignCap: environment.PORCHLIGHT_CAMPAIGN_CAP,
    dailyQuota: environment.PORCHLIGHT_MAIL_DAILY_QUOTA,
    monthlyQuota: environment.PORCHLIGHT_MAIL_MONTHLY_QUOTA,
  };
}

export const DEFAULT_MAIL_SETTINGS = toMailSettings(mailEnvironmentSchema.parse({}));
