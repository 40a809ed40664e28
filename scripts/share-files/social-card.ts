import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { campaign } from "#campaign/campaign.ts";
import { home } from "#campaign/home.ts";
import { site } from "#campaign/site.ts";
import { socialCardPath } from "#domain/content/site-path.ts";
import { DIST } from "../../cli/build.ts";
import { escapeHtml, imageUrl, publicFile, showSheet } from "./sheet.ts";

const STYLE = `
  body {
    display: grid; grid-template: 630px / 640px 560px; margin: 0;
    background: var(--color-brand); color: var(--color-on-brand); font: 700 28px Text;
  }
  main { display: grid; align-content: space-between; padding: 56px 44px 56px 60px; }
  h1 { margin: 0; font: 600 62px/1.08 Display; letter-spacing: -0.02em; text-wrap: balance; }
  p { margin: 0; color: var(--color-accent); }
  p:last-child { color: inherit; font-weight: 400; }
  img { width: 100%; height: 100%; object-fit: cover; }`;

/** The built page's own title, and its picture if it has just the one. */
async function readBuiltPage(page: Page, path: string) {
  const html = await readFile(join(DIST, path, "index.html"), "utf8");
  return page.evaluate((source) => {
    const built = new DOMParser().parseFromString(source, "text/html");
    const [picture, ...others] = built.querySelectorAll("main img:not([data-backdrop])");
    return {
      title: built.querySelector("[property='og:title']")?.getAttribute("content"),
      picture: others.length === 0 ? picture?.getAttribute("src") : null,
    };
  }, html);
}

export async function writeSocialCard(page: Page, path: string): Promise<void> {
  const { title, picture } = await readBuiltPage(page, path);
  const heroPictures = home.hero.slides.map(({ image }) => image);
  const image = picture ?? heroPictures[0] ?? site.logo;
  const subject = heroPictures.includes(image) ? "95%" : "center";
  await page.setViewportSize({ width: 1200, height: 630 });
  await showSheet(
    page,
    `<style>${STYLE}</style>
    <main>
      <p>${escapeHtml(campaign.name)}${campaign.isSample ? " (sample)" : ""}</p>
      <h1>${escapeHtml(title ?? campaign.name)}</h1>
      <p>${escapeHtml(campaign.tagline)}</p>
    </main>
    <img src="${await imageUrl(image)}" style="object-position: ${subject}">`,
  );
  await page.screenshot({ path: publicFile(socialCardPath(path)), quality: 62 });
}
