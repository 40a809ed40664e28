import { type Kysely, sql } from "kysely";
import { consentWording } from "#campaign/consent-wording.ts";
import { issues } from "#campaign/issues.ts";
import { hoursAgo } from "./as-member.ts";

type Sample = [table: string, hoursAgo: number, row: Record<string, string | undefined>];

const SAMPLES: Sample[] = [
  [
    "media_contacts",
    3,
    {
      name: "Dana Sample",
      email: "dana.sample@example.com",
      phone: "515-555-0142",
      organization: "The Prairie Ledger (sample)",
      inquiry_type: "interview",
      subject: "Twenty minutes on rural clinics",
      message:
        "I am writing about clinic closures for Sunday's paper. Is the candidate free by phone?",
    },
  ],
  [
    "volunteer_requests",
    9,
    {
      interest: "yard-sign",
      first_name: "Omar",
      last_name: "Sample",
      email: "omar.sample@example.com",
      address: "12 Sample Street, Spencer",
    },
  ],
  [
    "contact_messages",
    28,
    {
      name: "Greta Sample",
      email: "greta.sample@example.com",
      message: "Will there be a town hall in our county before planting? I can bring the coffee.",
      status: "in_progress",
    },
  ],
  [
    "issue_petitions",
    50,
    { name: "Wes Sample", email: "wes.sample@example.com", issue_id: issues[0]?.id },
  ],
  [
    "leads",
    75,
    {
      first_name: "Ines",
      last_name: "Sample",
      email: "ines.sample@example.com",
      source: "join_campaign",
      email_consent: consentWording.email,
    },
  ],
];

export function addForm(
  database: Kysely<unknown>,
  ...[table, hours, row]: Sample
): Promise<unknown> {
  return sql`
    insert into ${sql.id("public", table)} (created_at, ${sql.join(Object.keys(row).map(sql.ref))})
    values (${hoursAgo(hours)}, ${sql.join(Object.values(row))})
  `.execute(database);
}

export async function addSampleInbox(database: Kysely<unknown>): Promise<void> {
  for (const sample of SAMPLES) await addForm(database, ...sample);
}
