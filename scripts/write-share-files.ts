import { rm } from "node:fs/promises";
import { dirname } from "node:path";
import { chromium } from "@playwright/test";
import { PUBLIC_PATHS } from "#app/public-paths.ts";
import { socialCardPath } from "#domain/content/site-path.ts";
import { buildIfStale } from "../cli/build.ts";
import { ensureChromium } from "./chromium.ts";
import { writePressRelease } from "./share-files/press-release.ts";
import { publicFile } from "./share-files/sheet.ts";
import { writeSocialCard } from "./share-files/social-card.ts";

buildIfStale();
// So that a page that is gone leaves no card behind.
await rm(dirname(publicFile(socialCardPath("/"))), { recursive: true, force: true });

const browser = await chromium.launch({ executablePath: ensureChromium() });
try {
  const page = await browser.newPage();
  for (const path of PUBLIC_PATHS) await writeSocialCard(page, path);
  await writePressRelease(page);
} finally {
  await browser.close();
}
