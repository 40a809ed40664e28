import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { campaign } from "#campaign/campaign.ts";
import { ensureChromium } from "./chromium.ts";

const FOLDER = new URL("../public/icons/", import.meta.url);

// A phone cuts its own shape out of the filled ones.
const ICONS = [
  { name: "any-192", size: 192, isFilled: false },
  { name: "any-512", size: 512, isFilled: false },
  { name: "maskable-192", size: 192, isFilled: true },
  { name: "maskable-512", size: 512, isFilled: true },
  { name: "apple-touch-icon", size: 180, isFilled: true },
];

const svg = await readFile(new URL("icon.svg", FOLDER), "utf8");
const browser = await chromium.launch({ executablePath: ensureChromium() });
for (const { name, size, isFilled } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const background = isFilled ? campaign.themeColor : "none";
  await page.setContent(
    `<body style="margin: 0; line-height: 0; background: ${background}">${svg}`,
  );
  await page.screenshot({
    path: fileURLToPath(new URL(`${name}.png`, FOLDER)),
    omitBackground: true,
  });
}
await browser.close();
