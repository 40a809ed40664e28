import { plural } from "#domain/formats/text.ts";
import { loadKeys } from "#local/keys.ts";
import { SetupError } from "#operations/setup-error.ts";
import { projectSetting } from "../hosted/project.ts";
import { requireCampaign } from "../running-server.ts";
import type { Settings } from "../settings.ts";
import { siteAddress } from "../site-address.ts";
import { obstacleAt, projectApi, withEmbeddedApi } from "../with-campaign.ts";
import { checkAuthLimits, checkKeys, checkSignUp } from "./auth-checks.ts";
import {
  checkContent,
  checkGeography,
  checkRowSecurity,
  checkSchedule,
  checkSchema,
  checkSessions,
} from "./database-checks.ts";
import { type Deployment, type Finding, unchecked } from "./finding.ts";
import { checkFunctions, checkMail } from "./function-checks.ts";
import { checkHttps, checkSite } from "./site-checks.ts";

const CHECKS = {
  Schema: checkSchema,
  RLS: checkRowSecurity,
  Sessions: checkSessions,
  Keys: checkKeys,
  Functions: checkFunctions,
  Mail: checkMail,
  Schedule: checkSchedule,
  "Sign-up": checkSignUp,
  "Auth limits": checkAuthLimits,
  Geography: checkGeography,
  HTTPS: checkHttps,
  Site: checkSite,
  Content: checkContent,
};

const MARKS = { ok: "ok", fix: "FIX", unchecked: "?" };

type Diagnosis = Array<Finding & { topic: string }>;

/** It changes nothing. A check that breaks down leaves the others to run. */
export async function examine(deployment: Deployment): Promise<Diagnosis> {
  const obstacle = await obstacleAt(deployment);
  if (obstacle) throw new SetupError(obstacle);

  const diagnosis: Diagnosis = [];
  for (const [topic, check] of Object.entries(CHECKS)) {
    const found = await check(deployment).catch((error: Error) => unchecked(error.message));
    diagnosis.push(...found.map((finding) => ({ ...finding, topic })));
  }
  return diagnosis;
}

async function diagnose(settings: Settings): Promise<Diagnosis> {
  const { project } = settings;
  if (project) {
    return examine({
      ...projectApi(project),
      isHosted: true,
      publishableKey: projectSetting(project, "SUPABASE_PUBLISHABLE_KEY"),
      accessToken:
        project.SUPABASE_ACCESS_TOKEN && projectSetting(project, "SUPABASE_ACCESS_TOKEN"),
      siteUrl: await siteAddress(settings),
      fetchOutside: fetch,
    });
  }
  requireCampaign(settings);
  return withEmbeddedApi(settings, async (api) =>
    examine({
      ...api,
      isHosted: false,
      publishableKey: (await loadKeys(settings.dataDir)).publishable,
      accessToken: undefined,
      siteUrl: await siteAddress(settings),
      fetchOutside: fetch,
    }),
  );
}

export async function doctor(settings: Settings): Promise<void> {
  const diagnosis = await diagnose(settings);
  console.log(`Porchlight at ${settings.project?.SUPABASE_URL ?? settings.dataDir}\n`);
  for (const { verdict, topic, text } of diagnosis) {
    console.log(`  ${MARKS[verdict].padEnd(5)}${topic.padEnd(13)}${text}`);
  }
  const count = (wanted: Finding["verdict"]) =>
    diagnosis.filter(({ verdict }) => verdict === wanted).length;
  console.log(`\n${plural(count("fix"), "thing")} to fix, ${count("unchecked")} not checked.`);
  process.exitCode = count("fix") > 0 ? 1 : 0;
}
