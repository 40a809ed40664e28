import { DEMO_PASSWORD } from "#operations/demo/accounts.ts";
import { fillDatabase } from "../../cli/contents.ts";
import { openCampaign } from "../support/campaign.ts";

/** The campaign that `npm start` makes. */
export async function openDemo() {
  const campaign = await openCampaign();
  await fillDatabase(campaign.backend, { demo: true });
  return campaign;
}

export const demoLogin = (name: string) => ({
  email: `${name}@example.com`,
  password: DEMO_PASSWORD,
});
