import { onTestFinished, type TestContext } from "vitest";
import { readSettings } from "../../cli/settings.ts";
import { openCampaign } from "./campaign.ts";
import { createDatabase, skipWithoutPostgres } from "./databases.ts";
import { scratchFolder } from "./folders.ts";
import { serveProvider } from "./provider.ts";

/** As near as we get to a new Supabase project after `supabase db push`, until the test ends. */
export async function openProject(context: Pick<TestContext, "skip">, options = {}) {
  skipWithoutPostgres(context);
  const databaseUrl = await createDatabase("project");
  const campaign = await openCampaign("PostgreSQL", { ...options, databaseUrl });
  onTestFinished(campaign.close);
  const url = await serveProvider(campaign.backend.fetch);
  const { publishable, secret } = campaign.backend.keys;
  await campaign.query(
    "insert into vault.decrypted_secrets values ('project_url', $1), ('secret_key', $2)",
    [url, secret],
  );

  const owner = { username: "project_owner", password: "project-owner" };
  const environment = {
    SUPABASE_URL: url,
    SUPABASE_SECRET_KEY: secret,
    SUPABASE_PUBLISHABLE_KEY: publishable,
    SUPABASE_DB_URL: Object.assign(new URL(databaseUrl), owner).href,
    PORCHLIGHT_DATA_DIR: scratchFolder(),
  };
  const settings = (changes = {}) => readSettings({ ...environment, ...changes });
  return { ...campaign, url, environment, settings };
}
