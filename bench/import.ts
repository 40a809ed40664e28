import { randomUUID } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, field, syncStatus } from "../e2e/support/actions.ts";
import { importAll } from "../e2e/support/import.ts";
import { formatCount } from "../src/domain/formats/text.ts";
import { atMost, type Benchmark, percentile, withVolunteer } from "./benchmark.ts";

const RUNS = 5;
const MOST_ROWS = 20_000;
const PATIENCE_MS = 600_000;

function addressBook(rows: number): string {
  const lines = Array.from({ length: rows }, (_, n) =>
    [
      `José,Olsen${n}`,
      `jose${n}@example.com`,
      5_155_500_000 + n,
      `${n + 1} Oak St,Ames,IA,50010`,
    ].join(),
  );
  return ["First Name,Last Name,E-mail,Phone,Address,City,State,Zip", ...lines].join("\r\n");
}

/** The browser reports no task under 50 ms, so 0 means that there was none longer. */
async function longestTaskDuring(page: Page, work: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    return { tasks, observer };
  });
  await work();
  return watch.evaluate(({ tasks, observer }) =>
    Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration)),
  );
}

/** From the file's arrival until the frame that shows its people has been painted. */
async function timePreview(
  page: Page,
  rows: number,
): Promise<{ elapsed: number; longestTask: number }> {
  await page.goto("/dashboard/import");
  await button(page, "Choose a file").waitFor();
  const watch = await page.evaluateHandle(
    (wanted) => ({
      elapsed: new Promise<number>((resolve) => {
        let chosenAt = 0;
        const noteChoice = ({ timeStamp }: Event) => {
          chosenAt = timeStamp;
        };
        addEventListener("change", noteChoice, { once: true, capture: true });
        new MutationObserver((_, observer) => {
          if (document.querySelector("[role=tab]")?.textContent !== wanted) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - chosenAt)));
        }).observe(document.body, { childList: true, subtree: true });
      }),
    }),
    `New (${formatCount(rows)})`,
  );
  // From disk: Playwright would decode a buffer in the page, which is no work of the app's.
  const path = join(tmpdir(), `address-book-${randomUUID()}.csv`);
  await writeFile(path, addressBook(rows));
  const longestTask = await longestTaskDuring(page, async () => {
    await field(page, "Contacts file").setInputFiles(path);
    await watch.evaluate(({ elapsed }) => elapsed);
  }).finally(() => rm(path));
  return { elapsed: await watch.evaluate(({ elapsed }) => elapsed), longestTask };
}

async function medianPreview(page: Page, rows: number) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await timePreview(page, rows));
  return {
    elapsed: percentile(
      0.5,
      runs.map(({ elapsed }) => elapsed),
    ),
    longestTask: Math.max(...runs.map(({ longestTask }) => longestTask)),
  };
}

export const importing: Benchmark = (server) =>
  withVolunteer(server, 1000, async ({ page }) => {
    const small = await medianPreview(page, 1000);
    const large = await medianPreview(page, 10_000);
    return [
      atMost(2000, "Previewing 10,000 rows (ms)", large.elapsed),
      atMost(200, "The page's longest task meanwhile (ms)", large.longestTask),
      atMost(12, "10,000 rows against 1,000 (times as long)", large.elapsed / small.elapsed),
    ];
  });

export const importingMost: Benchmark = (server) =>
  withVolunteer(server, 0, async ({ page }) => {
    page.setDefaultTimeout(PATIENCE_MS);
    await timePreview(page, MOST_ROWS);
    const startedAt = performance.now();
    const seconds = () => (performance.now() - startedAt) / 1000;
    const whileSaving = await longestTaskDuring(page, () => importAll(page));
    const saved = seconds();
    const whileSyncing = await longestTaskDuring(page, () =>
      expect(syncStatus(page)).toContainText("All sent", { timeout: PATIENCE_MS }),
    );
    return [
      atMost(60, "Saving 20,000 imported contacts (s)", saved),
      atMost(120, "Until the server has them all (s)", seconds()),
      atMost(500, "The page's longest task meanwhile (ms)", Math.max(whileSaving, whileSyncing)),
    ];
  });
