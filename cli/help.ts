import { COMMANDS } from "./commands.ts";
import { OPTIONS } from "./options.ts";

const SETTINGS = {
  PORT: "The port (4300; 0 takes any free one)",
  PORCHLIGHT_DATA_DIR: "Where the data is kept (.porchlight)",
  PORCHLIGHT_GEO_DIR: "A folder for geo load, read at the start unless real precincts are in",
  PORCHLIGHT_PRECINCTS_URL: "The ArcGIS layer for geo fetch",
  PORCHLIGHT_CENSUS_FILES_URL: "Another base URL for the Census files that geo fetch downloads",
  PORCHLIGHT_GEOCODER: "census sends addresses to the US Census geocoder (off)",
  PORCHLIGHT_GEOCODER_URL: "Another base URL for that service; it also switches it on",
  PORCHLIGHT_SITE_URL: "The site's address, for links in e-mail (where it listens)",
  PORCHLIGHT_SMTP_URL: "Sends e-mail by SMTP: smtps://user:password@host:465",
  RESEND_API_KEY: "Sends e-mail through Resend. With neither, it lands in /dev/mail",
  RESEND_BASE_URL: "Another base URL for that service",
  PORCHLIGHT_MAIL_FROM: "The sender: an address, or Name <address>",
  PORCHLIGHT_MAIL_BATCH: "E-mails sent before each pause, codes aside (10)",
  PORCHLIGHT_MAIL_PAUSE_MS: "That pause (1000)",
  PORCHLIGHT_SUPPORTER_CAP: "Invitations that one person may send in a day (100)",
  PORCHLIGHT_CAMPAIGN_CAP: "Invitations that everyone together may send in a day (2000)",
  PORCHLIGHT_MAIL_DAILY_QUOTA:
    "E-mails that your provider allows in a day (no limit, or Resend's free plan's)",
  PORCHLIGHT_MAIL_MONTHLY_QUOTA: "The same in a month",
  PORCHLIGHT_TIME_ZONE: "Texts go from 8 a.m. to 9 p.m. in this time zone (America/Chicago)",
  DATABASE_URL: "A PostgreSQL database to use in place of the built-in one",
  SUPABASE_URL: "A Supabase project. Every command but start and dev then works on it",
  SUPABASE_SECRET_KEY: "Its secret key",
  SUPABASE_PUBLISHABLE_KEY: "Its publishable key, for build and doctor",
  SUPABASE_DB_URL: "Its database, for backup, restore and demo seed",
  SUPABASE_ACCESS_TOKEN: "Your Supabase token, with which doctor reads Auth's limits",
};

function section(title: string, rows: [term: string, text: string][]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [title, ...rows.map(([term, text]) => `  ${term.padEnd(width)}   ${text}`)].join("\n");
}

export const HELP = [
  "Usage: porchlight <command> [options]",
  section(
    "Commands:",
    COMMANDS.map(({ name, operands, help }) => [[name, ...operands].join(" "), help]),
  ),
  section(
    "Options:",
    Object.entries(OPTIONS).map(([name, option]) => [
      "value" in option ? `--${name} ${option.value}` : `--${name}`,
      option.help,
    ]),
  ),
  section("Settings, from the environment:", Object.entries(SETTINGS)),
].join("\n\n");
