import type { Page } from "@playwright/test";
import { type Account, newAccount } from "../e2e/support/account.ts";
import { signIn } from "../e2e/support/actions.ts";
import { Phone } from "../e2e/support/phone.ts";
import type { Server } from "../e2e/support/server.ts";
import { Signal } from "../e2e/support/signal.ts";

export type Figure = { name: string; value: number; target: string; met: boolean };

export type Benchmark = (server: Server) => Promise<Figure[]>;

export function atMost(limit: number, name: string, value: number): Figure {
  return {
    name,
    value: Math.round(value * 100) / 100,
    target: `at most ${limit}`,
    met: value <= limit,
  };
}

export function atLeast(limit: number, name: string, value: number): Figure {
  return { ...atMost(limit, name, value), target: `at least ${limit}`, met: value >= limit };
}

export function exactly(right: number, name: string, value: number): Figure {
  return { name, value, target: `exactly ${right}`, met: value === right };
}

export function percentile(share: number, values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function slowCpu(page: Page, rate: number): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
}

function addContacts(account: Account, count: number): Promise<void> {
  const rows = Array.from({ length: count }, (_, number) => ({
    contact_name: `Stored Person${number}`,
    contact_email: `stored${number}@example.com`,
    contact_phone_number: String(7_125_500_000 + number),
    // One in twenty is in the form's running count: a very good day.
    source: number % 20 === 0 ? "Quick capture" : "Event: Rally - Sioux City",
  }));
  return account.addContacts(rows);
}

export type Volunteer = { page: Page; phone: Phone; signal: Signal; account: Account };

/** A new volunteer on `/capture`, with that many contacts already on their phone. */
export async function withVolunteer<Result>(
  server: Server,
  contacts: number,
  measure: (volunteer: Volunteer) => Promise<Result>,
): Promise<Result> {
  const account = await newAccount(server);
  await addContacts(account, contacts);
  const signal = await new Signal(server.url).open();
  const phone = new Phone(signal.url);
  try {
    const page = await phone.newTab();
    // tsx wraps named functions in this, also those that are sent to the page.
    await page.addInitScript("globalThis.__name = (value) => value");
    await page.goto("/capture");
    await signIn(page, account);
    return await measure({ page, phone, signal, account });
  } finally {
    await phone.dispose();
    signal.close();
  }
}
