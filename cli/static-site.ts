import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { campaign } from "#campaign/campaign.ts";
import { SetupError } from "#operations/setup-error.ts";
import { APP_PATHS } from "../src/app/app-paths.ts";
import { buildIfStale, DIST } from "./build.ts";
import { anyEventPage } from "./event-page.ts";
import { writeProblem } from "./file-problem.ts";
import { projectSetting } from "./hosted/project.ts";
import type { Settings } from "./settings.ts";
import { CACHE_FOR_GOOD, securityHeaders } from "./site-headers.ts";

type Target = { supabaseUrl: string; supabaseKey: string; siteUrl: string };

/** In the format that Netlify and Cloudflare Pages share. Both revalidate other files by default. */
function headerRules(supabaseUrl: string): string {
  const rules = {
    "/*": securityHeaders(supabaseUrl),
    "/assets/*": { "Cache-Control": CACHE_FOR_GOOD },
    "/sw.js": { "Cache-Control": "no-cache" },
    "/config.json": { "Cache-Control": "no-cache" },
  };
  return Object.entries(rules)
    .flatMap(([path, headers]) => [
      path,
      ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`),
    ])
    .join("\n");
}

/** Route by route, since a rule for every path would hide the files on Cloudflare. */
function rewriteRules(): string {
  const pageFor = (path: string) => (path.startsWith("/events/") ? "/event" : "/app");
  return APP_PATHS.map((path) => `${path} ${pageFor(path)} 200`).join("\n");
}

async function clearEarlierSite(folder: string): Promise<void> {
  const present = existsSync(folder) ? await readdir(folder) : [];
  if (present.length > 0 && !["app.html", "_headers"].every((name) => present.includes(name))) {
    throw new SetupError(`${folder} holds other files. Name an empty or a new folder.`);
  }
  // A host's own records, such as .git, stay.
  for (const name of present.filter((each) => !each.startsWith("."))) {
    await rm(join(folder, name), { recursive: true });
  }
}

/** The worker keeps the app's page with its headers, and asks again only for a new revision. */
async function reviseCachedPage(built: string, folder: string, rules: string): Promise<void> {
  const md5 = (text: string) => createHash("md5").update(text).digest("hex");
  const revision = md5(await readFile(join(built, "app.html"), "utf8"));
  const worker = await readFile(join(built, "sw.js"), "utf8");
  await writeFile(join(folder, "sw.js"), worker.replace(revision, md5(revision + rules)));
}

/** Copies a build, with all that a static host needs beside it. */
export async function writeStaticSite(
  built: string,
  folder: string,
  target: Target,
): Promise<void> {
  const { siteUrl, ...config } = target;
  await clearEarlierSite(folder);
  await cp(built, folder, { recursive: true, filter: (path) => !path.endsWith(".sources") });
  const shell = await readFile(join(built, "app.html"), "utf8");
  await writeFile(join(folder, "event.html"), await anyEventPage(shell));

  for (const file of await readdir(folder, { recursive: true })) {
    if (file.startsWith(".") || !/\.(html|xml|txt)$/.test(file)) continue;
    const path = join(folder, file);
    await writeFile(path, (await readFile(path, "utf8")).replaceAll(campaign.siteUrl, siteUrl));
    // Given only about/index.html, most hosts redirect /about to /about/.
    if (/.index\.html$/.test(file)) await copyFile(path, `${dirname(path)}.html`);
  }
  // A host with no rewrites still opens the app at any address.
  await copyFile(join(folder, "app.html"), join(folder, "404.html"));
  await writeFile(join(folder, "config.json"), `${JSON.stringify(config, null, 2)}\n`);
  const rules = headerRules(config.supabaseUrl);
  await writeFile(join(folder, "_headers"), `${rules}\n`);
  await reviseCachedPage(built, folder, rules);
  await writeFile(join(folder, "_redirects"), `${rewriteRules()}\n`);
}

export async function buildStaticSite({ project, mail }: Settings, folder: string): Promise<void> {
  const target = {
    supabaseUrl: projectSetting(project, "SUPABASE_URL"),
    supabaseKey: projectSetting(project, "SUPABASE_PUBLISHABLE_KEY"),
    siteUrl: mail?.siteUrl ?? campaign.siteUrl,
  };
  buildIfStale();
  await writeStaticSite(DIST, folder, target).catch((error) => {
    throw new SetupError(`The site was not written: ${writeProblem(error)}`);
  });
  console.log(
    `The site for ${target.supabaseUrl} is in ${folder}. Publish it at ${target.siteUrl}.`,
  );
}
