import { z } from "zod";
import { type Deployment, type Finding, findings, patiently, unchecked } from "./finding.ts";

const MANAGEMENT_API = "https://api.supabase.com/v1";
const PUSH = "Run: supabase config push";

/** The least that a hall of a hundred on one Wi-Fi needs, by the dashboard's names. */
const LIMITS = [
  { field: "rate_limit_otp", name: "sign-ups and sign-ins", least: 150 },
  { field: "rate_limit_token_refresh", name: "token refreshes", least: 300 },
  { field: "rate_limit_verify", name: "token verifications", least: 30 },
  { field: "rate_limit_email_sent", name: "sending emails", least: 30 },
];

const settingsSchema = z.object({ mailer_autoconfirm: z.boolean(), disable_signup: z.boolean() });

export async function checkKeys(deployment: Deployment): Promise<Finding[]> {
  const { url, publishableKey, fetch } = deployment;
  const request = patiently({ headers: { apikey: publishableKey } });
  const { ok, status } = await fetch(`${url}/rest/v1/maps?select=id`, request);
  return findings("The project takes both keys.", [
    !ok &&
      `SUPABASE_PUBLISHABLE_KEY gets ${status} there. Copy it from Project Settings, API Keys.`,
  ]);
}

export async function checkSignUp({ url, secretKey, fetch }: Deployment): Promise<Finding[]> {
  const reply = await fetch(
    `${url}/auth/v1/settings`,
    patiently({ headers: { apikey: secretKey } }),
  );
  if (!reply.ok) return unchecked(`Auth answered ${reply.status}.`);
  const settings = settingsSchema.parse(await reply.json());
  return findings("People can sign up, and are signed in at once.", [
    settings.disable_signup && `Sign-ups are off. ${PUSH}`,
    !settings.mailer_autoconfirm && `Auth's own e-mail confirmation is on. ${PUSH}`,
  ]);
}

/** Only the Management API tells of these. */
export async function checkAuthLimits(deployment: Deployment): Promise<Finding[]> {
  const { url, isHosted, accessToken, fetchOutside } = deployment;
  if (!isHosted) return findings("The embedded backend does not limit sign-ins.", []);
  const [, project] = /^https:\/\/(\w+)\.supabase\.co$/.exec(url) ?? [];
  if (!project) return unchecked("They can be read only for a supabase.co address.");
  if (!accessToken) return unchecked("Set SUPABASE_ACCESS_TOKEN to check them.");

  const request = patiently({ headers: { authorization: `Bearer ${accessToken}` } });
  const reply = await fetchOutside(`${MANAGEMENT_API}/projects/${project}/config/auth`, request);
  if (!reply.ok) return unchecked(`Supabase answered ${reply.status} to SUPABASE_ACCESS_TOKEN.`);
  const config: Record<string, unknown> = await reply.json();
  return findings("They leave room for a hall on one Wi-Fi, and resets take the outbox.", [
    ...LIMITS.map(
      ({ field, name, least }) =>
        Number(config[field]) < least &&
        `The limit for ${name} is ${Number(config[field])}. ` +
          `Raise it to ${least} or more, under Authentication, Rate Limits.`,
    ),
    !config.hook_send_email_enabled &&
      `The Send Email hook is off, so password resets do not arrive. ${PUSH}`,
    config.mailer_otp_length !== 10 && `Reset codes have fewer than ten digits. ${PUSH}`,
    !config.security_update_password_require_reauthentication &&
      `Whoever holds a signed-in phone can change its password. ${PUSH}`,
  ]);
}
