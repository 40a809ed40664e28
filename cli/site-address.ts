import { campaign } from "#campaign/campaign.ts";
import { runningAddress } from "./running-server.ts";
import type { Settings } from "./settings.ts";

/** Where people open the site. */
export async function siteAddress(settings: Settings): Promise<string> {
  if (settings.mail?.siteUrl) return settings.mail.siteUrl;
  if (settings.project) return campaign.siteUrl;
  return (await runningAddress(settings)) ?? `http://127.0.0.1:${settings.port}`;
}
