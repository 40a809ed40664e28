import { formatCount, plural } from "#domain/formats/text.ts";
import { DEMO_PASSWORD, demoAccounts } from "#operations/demo/accounts.ts";
import type { Contents } from "./contents.ts";
import type { Settings } from "./settings.ts";

function describeMap({ map, precincts, loadSummary }: Contents, { geoDir }: Settings): string[] {
  if (map.is_sample) {
    return [
      `${plural(precincts, "sample area")} stand in. For the real ones, run:`,
      "npx porchlight geo fetch && npx porchlight geo load geo",
    ];
  }
  const lines = [`${formatCount(precincts)} (${map.source}, ${map.vintage})`];
  if (geoDir && !loadSummary) lines.push(`To load them again: npx porchlight geo load ${geoDir}`);
  return lines;
}

function describeMail(address: string, { mail }: Settings): string {
  if (!mail?.provider) return `No provider is set, so it lands in ${address}/dev/mail`;
  const through = new URL(mail.provider.url).host;
  return `Sent through ${through}, with links to ${mail.siteUrl ?? address}`;
}

function describeTexts({ mail }: Settings): string {
  if (mail?.twilio) return `Sent through ${new URL(mail.twilio.url).host}`;
  return mail?.provider ? "Off, until Twilio is set" : "They land there too";
}

export function banner(address: string, contents: Contents, settings: Settings): string {
  const lines = [
    `Porchlight is running at ${address}`,
    "",
    `  Data        ${settings.databaseUrl ? "the database in DATABASE_URL" : settings.dataDir}`,
    `  Precincts   ${describeMap(contents, settings).join(`\n${" ".repeat(14)}`)}`,
    `  E-mail      ${describeMail(address, settings)}`,
    `  Texts       ${describeTexts(settings)}`,
  ];
  if (contents.isDemo) {
    lines.push("", `Demo accounts, with the password ${DEMO_PASSWORD}`);
    lines.push(...demoAccounts.map(({ email }) => `  ${email}`));
  }
  return `\n${lines.join("\n")}\n`;
}
