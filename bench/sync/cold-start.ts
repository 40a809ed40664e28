import { expect } from "@playwright/test";
import { field } from "../../e2e/support/actions.ts";
import { atMost, type Benchmark, slowCpu, type Volunteer, withVolunteer } from "../benchmark.ts";
import { alternate, median, medianOf } from "../rounds.ts";

const STARTS = 9;

declare const usableAt: Promise<number>;

/** Types a letter as soon as the form has the focus, and waits for the frame that shows it. */
function watchForm(): void {
  const usableAt = new Promise((resolve) => {
    function typeLetter() {
      document.execCommand("insertText", false, "A");
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }
    addEventListener("focusin", () => setTimeout(typeLetter), { once: true });
  });
  Object.assign(globalThis, { usableAt });
}

async function goOffline({ page, phone, signal }: Volunteer, today: number): Promise<void> {
  await expect(page.getByText(`${today} today`)).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await phone.close();
  signal.become("none");
}

/** In a browser that has just been launched, from the start of the navigation. */
async function timeStart({ phone }: Volunteer): Promise<number> {
  const page = await phone.newTab();
  await page.addInitScript("globalThis.__name = (value) => value");
  await page.addInitScript(watchForm);
  await slowCpu(page, 4);
  await page.goto("/capture", { waitUntil: "commit" });
  const elapsed = await page.evaluate(() => usableAt);
  await expect(field(page, "Name")).toHaveValue(/A/);
  await field(page, "Name").clear();
  await phone.close();
  return elapsed;
}

export const coldStart: Benchmark = (server) =>
  withVolunteer(server, 0, (empty) =>
    withVolunteer(server, 10_000, async (full) => {
      await goOffline(empty, 0);
      await goOffline(full, 500);
      const phones = { empty, full };
      const times = await alternate(["empty", "full"], (name) => timeStart(phones[name]), STARTS);
      const ratio = median(times.full) / median(times.empty);
      return [
        medianOf("Cold offline start with no contacts (ms)", times.empty),
        medianOf("Cold offline start with 10,000 contacts (ms)", times.full),
        atMost(1.25, "Cold offline start: 10,000 contacts against none", ratio),
      ];
    }),
  );
