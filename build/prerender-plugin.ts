import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin, type ResolvedConfig } from "vite";
import type * as Prerender from "../src/app/prerender.tsx";
import { campaign } from "../src/campaign/campaign.ts";
import { HIDE_IF_LOCKED } from "./inline-scripts.ts";

/** The page for every route that is not prerendered. */
const SHELL = "app.html";

/** What React hoists comes first in its output. */
const HEAD_TAGS = /^(<title>.*?<\/title>|<(meta|link) [^>]*>)*/;

const SHELLS_OWN_TAGS =
  /\s*(<title>.*?<\/title>|<meta name="description"[^>]*>|<noscript>.*?<\/noscript>)/g;

async function renderPages({ root, build: { outDir } }: ResolvedConfig) {
  // Inside the project, so that what is built there finds its dependencies.
  const scratch = await mkdtemp(`${resolve(root, outDir)}-prerender-`);
  try {
    await build({
      root,
      configFile: false,
      logLevel: "warn",
      publicDir: false,
      build: { ssr: "src/app/prerender.tsx", outDir: scratch },
    });
    const built: typeof Prerender = await import(pathToFileURL(join(scratch, "prerender.js")).href);
    return await built.renderPublicPages();
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** The page is readable without its scripts, so they wait behind what it is drawn with. */
function wordsFirst(shell: string, files: string[]): string {
  const fonts = files
    .filter((file) => /-latin-wght-.*\.woff2$/.test(file))
    .map((file) => `<link rel="preload" as="font" crossorigin href="/${file}">`);
  return shell
    .replace(/<(script type="module"|link rel="modulepreload")/g, '$& fetchpriority="low"')
    .replace("</head>", `${fonts.join("")}</head>`);
}

function intoShell(shell: string, { path, html }: Prerender.RenderedPage): string {
  const [head = ""] = HEAD_TAGS.exec(html) ?? [];
  const root = `<div id="root" data-prerendered="${path}">${html.slice(head.length)}</div>`;
  return (
    shell
      .replace(SHELLS_OWN_TAGS, "")
      // Ahead of the style sheet, which it would otherwise wait for.
      .replace("<link ", `<script>${HIDE_IF_LOCKED}</script>$&`)
      .replace("</head>", () => `${head}</head>`)
      .replace('<div id="root"></div>', () => root)
  );
}

function sitemap(paths: string[]): string {
  const urls = paths.map((path) => `  <url><loc>${campaign.siteUrl}${path}</loc></url>\n`);
  return (
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join("")}</urlset>\n`
  );
}

/** Writes each public page as HTML that reads without JavaScript, with a sitemap. */
export function prerenderPublicPages(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "prerender-public-pages",
    apply: "build",
    configResolved(resolved) {
      config = resolved;
    },
    async writeBundle(_options, bundle) {
      const site = resolve(config.root, config.build.outDir);
      const shell = await readFile(join(site, "index.html"), "utf8");
      await writeFile(join(site, SHELL), shell);

      const frame = wordsFirst(shell, Object.keys(bundle));
      const pages = await renderPages(config);
      for (const page of pages) {
        await mkdir(join(site, page.path), { recursive: true });
        await writeFile(join(site, page.path, "index.html"), intoShell(frame, page));
      }
      await writeFile(join(site, "sitemap.xml"), sitemap(pages.map(({ path }) => path)));
      const robots = `User-agent: *\nAllow: /\nSitemap: ${campaign.siteUrl}/sitemap.xml\n`;
      await writeFile(join(site, "robots.txt"), robots);
    },
  };
}
