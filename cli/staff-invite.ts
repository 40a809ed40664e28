import { campaign } from "#campaign/campaign.ts";
import { formatDate } from "#domain/formats/dates.ts";
import type { Settings } from "./settings.ts";
import { siteAddress } from "./site-address.ts";
import { withCampaign } from "./with-campaign.ts";

/** The link alone goes to standard output, for a script to take. */
export async function staffInvite(settings: Settings): Promise<void> {
  const { data } = await withCampaign(settings, async (client) =>
    client.rpc("create_invitation_code", { invited_role: "staff" }).single().throwOnError(),
  );
  const site = await siteAddress(settings);
  console.error(
    `Whoever signs up by this link joins the staff of ${campaign.name}. ` +
      `It works once, until ${formatDate(data.expires_at)}.`,
  );
  console.log(`${site}/auth?invitation_code=${data.code}`);
}
