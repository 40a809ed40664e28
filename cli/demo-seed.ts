import { randomInt } from "node:crypto";
import type { Backend } from "#local/backend.ts";
import { demoAccounts } from "#operations/demo/accounts.ts";
import { seedDemoCampaign } from "#operations/demo/seed-demo-campaign.ts";
import { SetupError } from "#operations/setup-error.ts";
import { type Database, query } from "./backup/catalog.ts";
import { addStarterQuizzes, loadSample } from "./contents.ts";
import { moveDemoOntoStreets } from "./demo-streets.ts";
import { currentMap } from "./geo/publish.ts";
import { completeAccounts, type ProjectAccess, withProjectDatabase } from "./hosted/database.ts";
import { inProcessClient } from "./in-process-client.ts";
import { type RunningServer, withBackendOrServer } from "./running-server.ts";
import type { Settings } from "./settings.ts";

/** None that is mistaken for another when it is read out to a room. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

function randomPassword(): string {
  const group = () => Array.from({ length: 4 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return [group(), group(), group()].join("-");
}

async function refuseUnlessEmpty(database: Database): Promise<void> {
  const inUse = await query(
    database,
    `select
     where exists (select from auth.users)
       or exists (select from public.supporter_contacts)
       or exists (select from private.doors)
       or exists (select from private.inbox)`,
  );
  if (inUse.length === 0) return;
  throw new SetupError(
    "This campaign already has accounts, contacts, voters or forms, so nothing was added. " +
      "Give the demo an empty project or PORCHLIGHT_DATA_DIR of its own.",
  );
}

async function seed({ client, database }: ProjectAccess, isHosted: boolean): Promise<void> {
  await refuseUnlessEmpty(database);
  if (!(await currentMap(client))) await loadSample(client);
  await addStarterQuizzes(client);

  const passwords = new Map(demoAccounts.map(({ email }) => [email, randomPassword()]));
  await database.transaction().execute(async (transaction) => {
    await query(transaction, "update private.mail_state set is_off = true where is_only_row");
    await refuseUnlessEmpty(transaction);
    await seedDemoCampaign(transaction, passwords);
    if (isHosted) await completeAccounts(transaction);
  });
  console.log("The demo campaign is in. Its passwords are shown only now:\n");
  for (const [email, password] of passwords) console.log(`  ${email.padEnd(24)}${password}`);
  console.log("\nNo e-mail or text is sent, codes included, until you run: porchlight mail resume");
  await moveDemoOntoStreets(client, database);
}

function seedEmbedded(reached: Backend | RunningServer): Promise<void> {
  if ("address" in reached) {
    throw new SetupError("The server is running. Stop it, and run this again.");
  }
  return seed({ client: inProcessClient(reached), database: reached.database }, false);
}

/** The demo, fit to be reached from anywhere. */
export function demoSeed(settings: Settings): Promise<void> {
  return settings.project
    ? withProjectDatabase(settings.project, (access) => seed(access, true))
    : withBackendOrServer(settings, seedEmbedded);
}
