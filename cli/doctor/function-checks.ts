import { readdir } from "node:fs/promises";
import { plural } from "#domain/formats/text.ts";
import type { MailSetUp } from "../../supabase/functions/dispatch-messages/describe.ts";
import { readReport } from "./database-checks.ts";
import { type Deployment, type Finding, findings, patiently, unchecked } from "./finding.ts";

const FUNCTIONS = new URL("../../supabase/functions/", import.meta.url);
const BLOCKED_PORTS = [25, 587];

export async function functionNames(): Promise<string[]> {
  return (await readdir(FUNCTIONS)).filter((name) => /^[a-z-]+$/.test(name));
}

export async function checkFunctions({ url, fetch }: Deployment): Promise<Finding[]> {
  const names = await functionNames();
  // No function does anything on a GET, and none of them answers one with these statuses.
  const statuses = await Promise.all(
    names.map(async (name) => {
      const reply = await fetch(`${url}/functions/v1/${name}`, patiently({ redirect: "manual" }));
      return reply.status;
    }),
  );
  function those(hasFault: (status: number) => boolean, fault: string, remedy: string) {
    const faulty = names.filter((_, index) => hasFault(statuses[index] ?? 0));
    const which = faulty.length === names.length ? "all of them" : faulty.join(", ");
    return faulty.length > 0 && `${fault}: ${which}. ${remedy}`;
  }
  const deploy = "Run, in this project's folder: supabase functions deploy --use-api";
  return findings(`All ${names.length} functions answer.`, [
    those((status) => status === 404, "Not deployed", deploy),
    those((status) => status === 401, "Deployed with Verify JWT on", deploy),
    those((status) => status >= 500, "Failing to start", "Their logs name the setting at fault."),
  ]);
}

export async function checkMail(deployment: Deployment): Promise<Finding[]> {
  const { url, secretKey, isHosted, siteUrl } = deployment;
  const request = {
    method: "POST",
    headers: { apikey: secretKey },
    body: '{"only_describe":true}',
  };
  const reply = await deployment.fetch(`${url}/functions/v1/dispatch-messages`, patiently(request));
  if (!reply.ok) return unchecked(`dispatch-messages answered ${reply.status}.`);

  const setUp: MailSetUp = await reply.json();
  const { mail } = await readReport(deployment);
  const how = isHosted ? ", with supabase secrets set" : "";
  const texts = setUp.sendsTexts ? "Texts go through Twilio." : "Texts are off.";
  return findings(
    `E-mail goes through ${setUp.provider === "smtp" ? "SMTP" : "Resend"}. ${texts}`,
    [
      !setUp.provider && `No e-mail is sent. Set RESEND_API_KEY or PORCHLIGHT_SMTP_URL${how}.`,
      isHosted &&
        BLOCKED_PORTS.includes(setUp.port ?? 0) &&
        `Supabase blocks port ${setUp.port}. Use smtps:// and port 465 in PORCHLIGHT_SMTP_URL.`,
      setUp.provider === "resend" &&
        !setUp.hearsOfBounces &&
        `Bounces and complaints go unheard. Set RESEND_WEBHOOK_SECRET${how}.`,
      isHosted &&
        setUp.siteUrl !== siteUrl &&
        `Links in e-mail lead to ${setUp.siteUrl}, not ${siteUrl}. Set PORCHLIGHT_SITE_URL${how}.`,
      mail.is_stopped && "Mail is stopped, by a restore or the demo. Run: porchlight mail resume",
      mail.overdue_codes > 0 &&
        `${plural(mail.overdue_codes, "code")} waited over five minutes. ` +
          (mail.last_failure ? `The last try met: ${mail.last_failure}.` : "See the schedule."),
    ],
  );
}
