import { expect, type Page } from "@playwright/test";
import { REPLAY_DAYS } from "#sync/replay.ts";
import { newAccount } from "../../e2e/support/account.ts";
import { Phone } from "../../e2e/support/phone.ts";
import { atMost, type Benchmark } from "../benchmark.ts";
import { onPostgres } from "../on-postgres.ts";
import { noted } from "../rounds.ts";
import { enter } from "./entrants.ts";
import { madeUpPeople } from "./people.ts";

const BETWEEN_SYNCS = 250;

type Size = { onDisk: number; asJson: number; contacts: number };

/** What the browser charges the site for, and the length of all its records as JSON. */
function measure(page: Page, userId: string): Promise<Size> {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const db = opening.result;
    const size = {
      onDisk: (await navigator.storage.estimate()).usage ?? 0,
      asJson: 0,
      contacts: 0,
    };
    for (const table of Array.from(db.objectStoreNames)) {
      const reading = db.transaction(table).objectStore(table).getAll();
      await new Promise((resolve) => reading.addEventListener("success", resolve));
      size.asJson += JSON.stringify(reading.result).length;
      if (table === "supporter_contacts") size.contacts = reading.result.length;
    }
    db.close();
    return size;
  }, `porchlight-${userId}`);
}

export const storage: Benchmark = () =>
  onPostgres(async ({ server }) => {
    const account = await newAccount(server);
    const phone = new Phone(server.url, { bypassCSP: true });
    let captured = 0;
    let daysAhead = 0;

    async function growTo(contacts: number): Promise<Size> {
      const { page, capture, sync } = await enter(phone, "Porchlight", account);
      // The log expires by the server's date, which is moved on in its replies.
      await page.route("**/sync_pull", async (route) => {
        const reply = await (await route.fetch()).json();
        await route.fulfill({ json: { ...reply, day: reply.day + daysAhead } });
      });
      for (; captured < contacts; captured += BETWEEN_SYNCS) {
        await capture(madeUpPeople(BETWEEN_SYNCS, captured));
        await sync();
      }
      daysAhead += REPLAY_DAYS + 1;
      await sync();
      await phone.close();

      const size = await measure((await enter(phone, "Porchlight", account)).page, account.id);
      await phone.close();
      expect(size.contacts).toBe(contacts);
      return size;
    }

    try {
      const [none, few, many] = [await growTo(0), await growTo(2000), await growTo(20_000)];
      const ways = [
        ["onDisk", "Storage for each contact, on disk"],
        ["asJson", "Storage for each contact, as JSON"],
      ] as const;
      return ways.flatMap(([way, name]) => {
        const each = (size: Size) => (size[way] - none[way]) / size.contacts;
        return [
          noted(`${name}, after 2,000 (bytes)`, each(few)),
          noted(`${name}, after 20,000 (bytes)`, each(many)),
          atMost(1.2, `${name}: 20,000 against 2,000`, each(many) / each(few)),
        ];
      });
    } finally {
      await phone.dispose();
    }
  });
