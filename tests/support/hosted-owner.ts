import { readFileSync } from "node:fs";
import type { Driver } from "#local/drivers.ts";

/** Stands for the role that runs a hosted project's migrations. It is no superuser. */
export const HOSTED_OWNER = "project_owner";

const script = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Supabase lets the project's owner add policies to these without owning them. */
export const lendTables = (to: string) => `
  alter table storage.objects owner to ${to};
  alter table if exists realtime.messages owner to ${to};`;

/** Gives an empty database a hosted project's roles, and a driver whose scripts run as its owner. */
export async function asHostedOwner(driver: Driver, hasServices: boolean): Promise<Driver> {
  const grants = script("hosted-roles.sql") + (hasServices ? script("hosted-services.sql") : "");
  await driver.runScript(grants + lendTables(HOSTED_OWNER));
  return {
    ...driver,
    runScript: (text) => driver.runScript(`set local role ${HOSTED_OWNER}; ${text}`),
  };
}
