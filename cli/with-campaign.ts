import { SetupError } from "#operations/setup-error.ts";
import { type ServiceClient, serviceClient } from "../supabase/functions/_shared/service-client.ts";
import { type Project, projectSetting } from "./hosted/project.ts";
import { inProcessApi } from "./in-process-client.ts";
import { withBackendOrServer } from "./running-server.ts";
import type { Settings } from "./settings.ts";

/** A campaign's Supabase API, hosted or embedded. */
export type Api = { url: string; secretKey: string; fetch: typeof fetch };

export function clientOf(api: Api): ServiceClient {
  return serviceClient(api.url, api.secretKey, api.fetch);
}

export function projectApi(project: Project): Api {
  const url = projectSetting(project, "SUPABASE_URL");
  return { url, secretKey: projectSetting(project, "SUPABASE_SECRET_KEY"), fetch };
}

/** Why nothing can be done there, or null. */
export async function obstacleAt(api: Api): Promise<string | null> {
  const { error, status } = await clientOf(api).rpc("get_schema_versions");
  if (!error) return null;
  if (status === 0) return `${api.url} does not answer. Check SUPABASE_URL.`;
  if (status === 401 || status === 403) return `${api.url} refuses SUPABASE_SECRET_KEY.`;
  if (error.code === "PGRST202")
    return `${api.url} has no schema yet. Run: supabase db push --remote`;
  return `${api.url} answered ${status}. Check SUPABASE_URL, and that the project is not paused.`;
}

/** Names the project first, since a forgotten setting can point a command at the live campaign. */
export async function reachProject(project: Project): Promise<ServiceClient> {
  const api = projectApi(project);
  const obstacle = await obstacleAt(api);
  if (obstacle) throw new SetupError(obstacle);
  console.error(`Working on ${api.url}`);
  return clientOf(api);
}

export function withEmbeddedApi<Result>(
  settings: Settings,
  work: (api: Api) => Promise<Result>,
): Promise<Result> {
  return withBackendOrServer(settings, (reached) =>
    work(
      "address" in reached
        ? { url: reached.address, secretKey: reached.secretKey, fetch }
        : inProcessApi(reached),
    ),
  );
}

/** Works on the campaign's data: in its Supabase project, or here, with the server running or not. */
export async function withCampaign<Result>(
  settings: Settings,
  work: (client: ServiceClient) => Promise<Result>,
): Promise<Result> {
  if (settings.project) return work(await reachProject(settings.project));
  return withEmbeddedApi(settings, (api) => work(clientOf(api)));
}
