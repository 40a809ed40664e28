import { DEMO_PASSWORD, demoAccounts } from "#local/demo/accounts.ts";
import type { Contents } from "#local/seed.ts";
import type { Settings } from "./settings.ts";

function describePrecincts(contents: Contents, { geoDir }: Settings): string {
  if (!contents.areCountiesStandingIn) return `${contents.precincts}`;
  const remedy = geoDir
    ? "PORCHLIGHT_GEO_DIR is read only on the first start: give it a new data folder"
    : "for real ones, set PORCHLIGHT_GEO_DIR on a first start";
  return `${contents.precincts} counties stand in (${remedy})`;
}

export function banner(address: string, contents: Contents, settings: Settings): string {
  const lines = [
    `Porchlight is running at ${address}`,
    "",
    `  Data        ${settings.databaseUrl ? "the database in DATABASE_URL" : settings.dataDir}`,
    `  Precincts   ${describePrecincts(contents, settings)}`,
  ];
  if (contents.isDemo) {
    lines.push("", `Demo accounts, with the password ${DEMO_PASSWORD}`);
    lines.push(...demoAccounts.map(({ email }) => `  ${email}`));
  }
  return `\n${lines.join("\n")}\n`;
}
