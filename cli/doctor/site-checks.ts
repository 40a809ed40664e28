import { type Deployment, type Finding, findings, patiently } from "./finding.ts";

const PUBLISH = "Run porchlight build, and publish its folder.";

export async function checkHttps({ siteUrl }: Deployment): Promise<Finding[]> {
  return findings(`The site's address is ${siteUrl}.`, [
    !siteUrl.startsWith("https://") &&
      `A phone cannot install ${siteUrl} or use it offline. Set PORCHLIGHT_SITE_URL to an https address.`,
  ]);
}

export async function checkSite(deployment: Deployment): Promise<Finding[]> {
  const { siteUrl, isHosted, fetchOutside } = deployment;
  const get = (path: string) =>
    fetchOutside(siteUrl + path, patiently({ headers: { accept: "text/html, */*" } }));
  const replies = await Promise.all([get("/config.json"), get("/capture"), get("/sw.js")]).catch(
    (error: Error) => error,
  );
  if (replies instanceof Error) {
    const cause = (replies.cause as NodeJS.ErrnoException | undefined)?.code ?? replies.name;
    const remedy = isHosted ? PUBLISH : "Start the server.";
    return findings("", [`${siteUrl} does not answer (${cause}). ${remedy}`]);
  }

  const [configReply, page, worker] = replies;
  const text = await configReply.text();
  const config = await new Response(text).json().catch(() => null);
  const isOurs =
    config?.supabaseKey === deployment.publishableKey &&
    (!isHosted || config.supabaseUrl === deployment.url);
  const lacks = ["content-security-policy", "x-content-type-options"].filter(
    (header) => !page.headers.has(header),
  );
  const mend = "Give the host the rules in";
  return findings("It serves the app, with its rewrites and headers.", [
    text.includes("sb_secret_") &&
      "/config.json shows a secret key to everyone. Delete that key in the dashboard now.",
    !isOurs && `/config.json does not name this project and its publishable key. ${PUBLISH}`,
    !(page.ok && (await page.text()).includes('id="root"')) &&
      `/capture answers ${page.status}, not with the app. ${mend} _redirects.`,
    lacks.length > 0 && `Its pages lack ${lacks.join(" and ")}. ${mend} _headers.`,
    /max-age=[1-9]/.test(worker.headers.get("cache-control") ?? "") &&
      `/sw.js is cached, so updates come late. ${mend} _headers.`,
  ]);
}
