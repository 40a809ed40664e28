import { z } from "zod";
import { campaign } from "#campaign/campaign.ts";
import { sha256 } from "#domain/formats/sha256.ts";
import { plural } from "#domain/formats/text.ts";
import { knownMigrations } from "#operations/migration-files.ts";
import { currentMap } from "../geo/publish.ts";
import { clientOf } from "../with-campaign.ts";
import { type Deployment, type Finding, findings } from "./finding.ts";

const JOBS = [
  "dispatch-messages",
  "match-people",
  "place-contacts",
  "place-doors",
  "refresh-phone-banks",
  "fold-tallies",
  "continue-work",
  "forget-job-runs",
];

const reportSchema = z.object({
  tables_without_rls: z.array(z.string()),
  checks_sessions: z.boolean(),
  staff: z.number(),
  quizzes: z.number(),
  demo_accounts: z.number(),
  sample_rows: z.number(),
  mail: z.object({
    is_stopped: z.boolean(),
    overdue_codes: z.number(),
    last_failure: z.string().nullable(),
  }),
  schedule: z
    .object({
      active_jobs: z.array(z.string()),
      has_run_lately: z.boolean(),
      secret_digests: z.record(z.string(), z.string()),
    })
    .nullable(),
});

export async function readReport(deployment: Deployment): Promise<z.infer<typeof reportSchema>> {
  const { data } = await clientOf(deployment).rpc("get_deployment_report").throwOnError();
  return reportSchema.parse(data);
}

export async function checkSchema(deployment: Deployment): Promise<Finding[]> {
  const { data } = await clientOf(deployment).rpc("get_schema_versions").throwOnError();
  const [applied, known] = [z.array(z.string()).parse(data), await knownMigrations()];
  const missing = known.filter((version) => !applied.includes(version));
  const unknown = applied.filter((version) => !known.includes(version));
  const upgrade = deployment.isHosted ? "Run: supabase db push --remote" : "Restart the server.";
  return findings(`All ${known.length} migrations are applied.`, [
    missing.length > 0 && `The database lacks ${plural(missing.length, "migration")}. ${upgrade}`,
    unknown.length > 0 &&
      `The database has the migration ${unknown[0]}, and this copy of Porchlight does not. Update it.`,
  ]);
}

export async function checkRowSecurity(deployment: Deployment): Promise<Finding[]> {
  const { tables_without_rls: open } = await readReport(deployment);
  return findings(
    "Every table has row-level security.",
    open.map((table) => `Run this SQL: alter table ${table} enable row level security;`),
  );
}

export async function checkSessions(deployment: Deployment): Promise<Finding[]> {
  const isOff = deployment.isHosted && !(await readReport(deployment)).checks_sessions;
  return findings("A session that has ended is refused at once.", [
    isOff &&
      "An ended session goes on working for up to an hour. Run this SQL: alter role authenticator " +
        "set pgrst.db_pre_request = 'public.check_session'; notify pgrst, 'reload config';",
  ]);
}

export async function checkSchedule(deployment: Deployment): Promise<Finding[]> {
  if (!deployment.isHosted) return findings("The embedded backend runs its own jobs.", []);
  const { schedule } = await readReport(deployment);
  const again = "Run the last block of the schedule migration again, in the SQL editor.";
  if (!schedule) return findings("", [`pg_cron is off, so no mail is sent. ${again}`]);

  const idle = JOBS.filter((job) => !schedule.active_jobs.includes(job));
  const { project_url, secret_key } = schedule.secret_digests;
  const inVault = (name: string, setting: string) =>
    `The Vault's ${name} is not ${setting}. Set it in the dashboard, under Integrations, Vault.`;
  return findings("pg_cron calls the functions.", [
    idle.length > 0 && `Not scheduled: ${idle.join(", ")}. ${again}`,
    project_url !== (await sha256(deployment.url)) && inVault("project_url", "SUPABASE_URL"),
    secret_key !== (await sha256(deployment.secretKey)) &&
      inVault("secret_key", "SUPABASE_SECRET_KEY"),
    !schedule.has_run_lately &&
      "No job has run well in five minutes. See why in the dashboard, under Integrations, Cron.",
  ]);
}

export async function checkGeography(deployment: Deployment): Promise<Finding[]> {
  const map = await currentMap(clientOf(deployment));
  const load = "Run: porchlight geo fetch, then porchlight geo load geo";
  return findings(`The precincts are from ${map?.source}, ${map?.vintage}.`, [
    !map && `There are no precincts. ${load}`,
    map?.is_sample === true && `The precincts are samples. ${load}`,
  ]);
}

export async function checkContent(deployment: Deployment): Promise<Finding[]> {
  const { staff, quizzes, demo_accounts, sample_rows } = await readReport(deployment);
  const afresh = "A live campaign needs a project or data folder that never held the demo.";
  return findings("There is a staff, and nothing is left of the demo.", [
    demo_accounts > 0 && `It has ${plural(demo_accounts, "demo account")}. ${afresh}`,
    sample_rows > 0 && `It has ${plural(sample_rows, "sample record")}. ${afresh}`,
    campaign.isSample &&
      "The candidate is the sample. Put yours in src/campaign, and set isSample to false.",
    staff === 0 && "Nobody is on the staff. Run: porchlight staff invite",
    quizzes === 0 && "There are no quizzes. Run: porchlight quizzes add",
  ]);
}
