import { SetupError } from "#operations/setup-error.ts";
import type { Settings } from "./settings.ts";
import { withCampaign } from "./with-campaign.ts";

/** The code alone goes to standard output, for a script to take. */
export async function staffCode(settings: Settings, address: string): Promise<void> {
  const { data: code, error } = await withCampaign(settings, async (client) =>
    client.rpc("create_sign_in_code", { address }),
  );
  if (error) throw new SetupError(error.message);
  console.error(
    `${address} signs in, opens the Command Center and types this. It works once, for 15 minutes.`,
  );
  console.log(code);
}
