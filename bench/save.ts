import { setTimeout } from "node:timers/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, field, fill } from "../e2e/support/actions.ts";
import { atMost, type Benchmark, percentile, slowCpu, withVolunteer } from "./benchmark.ts";

const SAVES = 100;
const PRESS_MS = 60;
const HANDS_OFF_MS = 100;

/** From the click's own timestamp until the frame that shows "Saved" has been painted. */
function watchNextSave(page: Page) {
  return page.evaluateHandle(() => ({
    elapsed: new Promise<number>((resolve) => {
      let clickedAt = 0;
      const noteClick = ({ timeStamp }: Event) => {
        clickedAt = timeStamp;
      };
      addEventListener("click", noteClick, { once: true, capture: true });
      new MutationObserver((_, observer) => {
        if (!document.querySelector("form [role=status]")?.textContent?.startsWith("Saved")) return;
        observer.disconnect();
        requestAnimationFrame(() => {
          const afterPaint = new MessageChannel();
          afterPaint.port1.onmessage = () => resolve(performance.now() - clickedAt);
          afterPaint.port2.postMessage(null);
        });
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
}

/** As a thumb does it. Playwright's own click runs scripts in the page while it is being timed. */
async function tap(page: Page, target: Locator): Promise<void> {
  const box = await target.boundingBox();
  if (!box) throw new Error("There is nothing to tap.");
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2, { delay: PRESS_MS });
  await setTimeout(HANDS_OFF_MS);
}

async function timeSaves(page: Page, firstNumber: number): Promise<number[]> {
  const times: number[] = [];
  for (let number = firstNumber; number < firstNumber + SAVES; number++) {
    await fill(page, {
      Name: `New Person${number}`,
      Email: `new${number}@example.com`,
      Phone: String(5_155_500_000 + number),
    });
    await field(page, "OK to e-mail").check();
    const watch = await watchNextSave(page);
    await tap(page, button(page, "Save"));
    times.push(await watch.evaluate(({ elapsed }) => elapsed));
  }
  return times;
}

export const save: Benchmark = (server) =>
  withVolunteer(server, 10_000, async ({ page, signal }) => {
    await expect(page.getByText("500 today")).toBeVisible();
    await slowCpu(page, 4);
    const online = await timeSaves(page, 0);
    signal.become("none");
    const offline = await timeSaves(page, SAVES);
    return [
      atMost(100, 'Save to "Saved" with no signal, p95 (ms)', percentile(0.95, offline)),
      atMost(100, 'Save to "Saved" during a sync, p95 (ms)', percentile(0.95, online)),
    ];
  });
