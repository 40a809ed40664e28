import { setTimeout } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import { samplePerson } from "#operations/demo/sample-people.ts";
import { newAccount } from "../e2e/support/account.ts";
import { field, syncNow } from "../e2e/support/actions.ts";
import { mapCanvas } from "../e2e/support/map.ts";
import { atMost, type Benchmark, percentile, slowCpu, withVolunteer } from "./benchmark.ts";

const CONTACTS = 5000;
const QUERIES = ["marlene sch", "o'meara", "tomas 42", "example.com", "rosa.j", "nobody"];
const BETWEEN_KEYS_MS = 350;

/** From each key's own timestamp until the frame after it, which shows the list, is painted. */
function watchKeys(page: Page) {
  return page.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener("keydown", ({ timeStamp }) => {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => times.push(performance.now() - timeStamp);
      const onInput = () => requestAnimationFrame(() => afterPaint.port2.postMessage(null));
      addEventListener("input", onInput, { once: true });
    });
    return times;
  });
}

async function press(page: Page, keys: string[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
    await setTimeout(BETWEEN_KEYS_MS);
  }
}

export const search: Benchmark = (server) =>
  withVolunteer(server, 0, async ({ page, account }) => {
    const [{ id }] = await server.api<[{ id: string }]>(
      "/rest/v1/precincts?name=eq.Primghar (sample)",
    );
    const rows = Array.from({ length: CONTACTS }, (_, index) => {
      const { name, email, phone } = samplePerson(index);
      return {
        contact_name: `${name} ${index}`,
        contact_email: email,
        contact_phone_number: phone,
        source: "Event: Rally - Primghar",
        precinct_id: id,
        is_personal: false,
      };
    });
    await (await newAccount(server)).addContacts(rows);
    await account.becomeCaptain(id);
    await syncNow(page);

    await page.goto(`/precinct/${id}`);
    await expect(page.getByText(/^5,0\d\d contacts$/)).toBeVisible({ timeout: 60_000 });
    await expect(mapCanvas(page)).toBeVisible();
    await field(page, "Search").click();
    await setTimeout(2000);
    await slowCpu(page, 4);

    const watch = await watchKeys(page);
    for (const query of QUERIES) {
      await press(page, [...query]);
      if (query === "nobody") await expect(page.getByText("No contacts found")).toBeVisible();
      await press(page, Array(query.length).fill("Backspace"));
    }
    const times = await watch.jsonValue();
    expect(times).toHaveLength(2 * QUERIES.join("").length);
    const name = "A keystroke in the search of a precinct's 5,000 contacts";
    return [
      atMost(100, `${name}, p95 (ms)`, percentile(0.95, times)),
      atMost(100, `${name}, slowest (ms)`, Math.max(...times)),
    ];
  });
