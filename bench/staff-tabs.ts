import { expect, type Page } from "@playwright/test";
import { signIn, staffNavigation } from "../e2e/support/actions.ts";
import { Phone } from "../e2e/support/phone.ts";
import { atMost, type Benchmark, type Figure, percentile } from "./benchmark.ts";
import { withLargeCampaign } from "./large-campaign.ts";

const RUNS = 5;

/** Those of folded groups too. */
async function pagesInNavigation(page: Page): Promise<string[]> {
  const links = (await staffNavigation(page)).locator("a[href^='/admin']");
  return links.evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
}

/** On a fresh load: from the page's first request for data until the last answer has arrived whole. */
async function timeData(page: Page, path: string): Promise<number> {
  await page.goto(path);
  await page.getByRole("heading", { level: 1 }).waitFor();
  await expect(page.getByText("Loading...")).toHaveCount(0, { timeout: 60_000 });
  await expect(page.getByText(/^Failed to/)).toHaveCount(0);
  return page.evaluate(() => {
    const requests = (
      performance.getEntriesByType("resource") as PerformanceResourceTiming[]
    ).filter(({ name }) => /\/rest\/v1\/(?!rpc\/sync_)/.test(name));
    const first = Math.min(...requests.map(({ startTime }) => startTime));
    return Math.max(...requests.map(({ responseEnd }) => responseEnd)) - first;
  });
}

export const staffTabs: Benchmark = () =>
  withLargeCampaign(500_000, async ({ server, staff }) => {
    // With no WebGL: drawn in software, the map would take the database's two cores.
    const phone = new Phone(server.url, {
      viewport: { width: 1280, height: 800 },
      args: ["--disable-3d-apis"],
    });
    try {
      const page = await phone.open("/admin/manage/log");
      await signIn(page, staff);
      const figures: Figure[] = [];
      for (const path of await pagesInNavigation(page)) {
        const runs = [];
        for (let run = 0; run < RUNS; run++) runs.push(await timeData(page, path));
        figures.push(atMost(1000, `The data of ${path} (ms)`, percentile(0.5, runs)));
      }
      return figures;
    } finally {
      await phone.dispose();
    }
  });
