import type { Page } from "@playwright/test";
import { campaign } from "#campaign/campaign.ts";
import { pressRelease } from "#campaign/media.ts";
import { pressReleaseText } from "#campaign/press-texts.ts";
import { site } from "#campaign/site.ts";
import { proseBlocks, publishedOn } from "#domain/content/prose.ts";
import { escapeHtml, publicFile, showSheet } from "./sheet.ts";

const STYLE = `
  @page { size: letter; margin: 0.8in 1in; }
  body { margin: 0; font: 11pt/1.45 Text; }
  header, h1, h2 { color: var(--color-brand); font: 600 14pt/1.15 Display; }
  header { padding-bottom: 8pt; border-bottom: 3pt solid var(--color-accent); font-size: 18pt; }
  h1 { font-size: 24pt; }
  footer { padding: 6pt; border: 1px solid; font-size: 9pt; text-align: center; }`;

export async function writePressRelease(page: Page): Promise<void> {
  const blocks = proseBlocks(pressReleaseText).map(({ kind, text }) =>
    kind === "heading" ? `<h2>${escapeHtml(text)}</h2>` : `<p>${escapeHtml(text)}</p>`,
  );
  const sampleNote = campaign.isSample ? "This is a sample, and its candidate is fictional." : "";
  await showSheet(
    page,
    `<title>${escapeHtml(pressRelease.title)}</title>
    <style>${STYLE}</style>
    <header>${escapeHtml(campaign.name)}</header>
    <p>
      <b>FOR IMMEDIATE RELEASE</b> · ${publishedOn(pressRelease.date)}<br>
      ${escapeHtml(`${site.email} · ${site.phone}`)}
    </p>
    <h1>${escapeHtml(pressRelease.title)}</h1>
    ${blocks.join("")}
    <footer>Paid for by ${escapeHtml(campaign.committee)}. ${sampleNote}</footer>`,
  );
  await page.pdf({ path: publicFile(pressRelease.pdf), preferCSSPageSize: true, tagged: true });
}
