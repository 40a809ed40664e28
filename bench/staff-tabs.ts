import { readFileSync } from "node:fs";
import type { Page, Request } from "@playwright/test";
import { type Account, newAccount } from "../e2e/support/account.ts";
import { signIn, staffNavigation } from "../e2e/support/actions.ts";
import { Phone } from "../e2e/support/phone.ts";
import { atMost, type Benchmark, exactly, type Figure } from "./benchmark.ts";
import { withFieldWork } from "./field-work.ts";
import type { LargeCampaign } from "./large-campaign.ts";
import { alternate, median } from "./rounds.ts";

const SIZE = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const COUNTY = "Story";
const EVENT_ID = crypto.randomUUID();
const DATA = /\/rest\/v1\/(?!rpc\/sync_)/;
/** An answer can lead to another request, and not every part of a page says that it is loading. */
const QUIET_MS = 500;

type Role = "staff" | "an organizer";

/** The pages that the navigation does not name, each with a query for an id that both roles may open. */
const INNER_PAGES: Record<string, string | null> = {
  "people/:id": `select voter_id from private.visits join private.doors as door on door.id = door_id
    join public.precincts as precinct on precinct.id = precinct_id where county = '${COUNTY}' order by 1`,
  "lists/new": null,
  "lists/:id": "select md5('list1')::uuid",
  "calls/:id": "select md5('bank0')::uuid",
  "events/:eventId/invite": `select '${EVENT_ID}'`,
  "doors/turf/:id": `select precinct_id from private.doors join public.precincts as precinct on precinct.id = precinct_id
    where county = '${COUNTY}' group by 1 order by count(*) desc`,
};

function checkInnerPages(): void {
  const table = readFileSync(new URL("../src/app/staff-pages.tsx", import.meta.url), "utf8");
  for (const [, path = ""] of table.matchAll(/\binner\(\s*"([^"]+)"/g)) {
    if (!(path in INNER_PAGES)) throw new Error(`Add ${path} to INNER_PAGES.`);
  }
}

async function addressOf({ sql }: LargeCampaign, path: string): Promise<string> {
  const query = INNER_PAGES[path];
  const rows = query ? await sql.unsafe(`${query} limit 1`).values() : [];
  return `/admin/${path.replace(/:\w+/, rows[0]?.[0])}`;
}

/** Those of folded groups too. */
async function pagesInNavigation(page: Page): Promise<string[]> {
  const links = (await staffNavigation(page)).locator("a[href^='/admin']");
  const addresses = await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  return addresses.map((address) => address?.replace(/^\/admin\/?/, "") ?? "");
}

/** The campaign's other events are over, and nobody can be invited to them. */
async function planEvent({ server, sql, token }: LargeCampaign): Promise<void> {
  const [place] = await sql`
    select id, (current_date + 7)::text as day from public.precincts where county = ${COUNTY} limit 1`;
  const plan = {
    id: EVENT_ID,
    event_type: "Rally",
    title: "Sample rally",
    location: "Sample hall",
    visibility: "public",
    precinct_id: place?.id,
    shifts: [{ day: place?.day, starts: "10:00", ends: "12:00" }],
  };
  await server.api("/rest/v1/rpc/save_event", "POST", { plan }, token);
}

async function newOrganizer({ server, sql, token }: LargeCampaign): Promise<Account> {
  const account = await newAccount(server);
  // Staff's code confirms the browser, and an organizer takes the same one.
  await account.changeProfile({ role: "staff", email_verified: true });
  await account.changeProfile({ role: "activist" });
  const appointment = { target_user_id: account.id, counties: [COUNTY], can_write: true };
  await server.api("/rest/v1/rpc/set_organizer", "POST", appointment, token);
  await sql`update private.lists set counties = array[${COUNTY}] where id = md5('list1')::uuid`;
  await sql`update private.phone_banks set counties = array[${COUNTY}] where id = md5('bank0')::uuid`;
  return account;
}

/** Opens the page, waits until it asks for nothing more, and throws if any of it failed. */
async function load(page: Page, address: string): Promise<void> {
  const asked: Request[] = [];
  const note = (request: Request) => DATA.test(request.url()) && asked.push(request);
  await page.goto(address, { waitUntil: "commit" });
  page.on("request", note);
  try {
    await page.getByRole("heading", { level: 1 }).first().waitFor({ timeout: 60_000 });
    do {
      for (const request of asked.splice(0)) await (await request.response())?.finished();
      await page.getByText("Loading...").first().waitFor({ state: "detached", timeout: 60_000 });
      await page.waitForTimeout(QUIET_MS);
    } while (asked.length > 0);
  } finally {
    page.off("request", note);
  }
  const failures = page.getByText(
    /^Failed to|^This page is for staff|could not load$|was not found$|^Precinct not found/,
  );
  const [failure] = await failures.locator("..").allInnerTexts();
  if (failure) throw new Error(failure);
}

/** On a fresh load: from the page's first request for data until the last answer has arrived whole. */
async function timeData(page: Page, address: string): Promise<number> {
  await load(page, address);
  return page.evaluate((data) => {
    const requests = (
      performance.getEntriesByType("resource") as PerformanceResourceTiming[]
    ).filter(({ name }) => data.test(name));
    if (requests.length === 0) return 0;
    const first = Math.min(...requests.map(({ startTime }) => startTime));
    return Math.max(...requests.map(({ responseEnd }) => responseEnd)) - first;
  }, DATA);
}

async function withSignedIn<Result>(
  campaign: LargeCampaign,
  role: Role,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const account = role === "staff" ? campaign.staff : await newOrganizer(campaign);
  // With no WebGL: drawn in software, the map would take the database's two cores.
  const phone = new Phone(campaign.server.url, {
    viewport: { width: 1280, height: 800 },
    args: ["--disable-3d-apis"],
  });
  try {
    const page = await phone.open("/admin/inbox");
    await signIn(page, account);
    return await measure(page);
  } finally {
    await phone.dispose();
  }
}

type Sizes<Each> = Record<"small" | "large", Each>;

async function timePage(
  name: string,
  time: (size: keyof Sizes<Page>) => Promise<number>,
): Promise<Figure[]> {
  try {
    const times = await alternate(["small", "large"], time);
    const [small, large] = [median(times.small), median(times.large)];
    const growth = atMost(2, `${name}, times as long as at a tenth`, large / small);
    return [atMost(300, `${name}, ms`, large), ...(large > 0 ? [growth] : [])];
  } catch (error) {
    // The campaigns take too long to fill for one page to end the run.
    const cause = String(error).replace(/\s+/g, " ").slice(0, 200);
    return [exactly(0, `${name}, failures (${cause})`, 1)];
  }
}

async function timePages(role: Role, campaigns: Sizes<LargeCampaign>, tabs: Sizes<Page>) {
  const figures: Figure[] = [];
  for (const path of [...(await pagesInNavigation(tabs.large)), ...Object.keys(INNER_PAGES)]) {
    const addresses = {
      small: await addressOf(campaigns.small, path),
      large: await addressOf(campaigns.large, path),
    };
    const name = `The data of /admin/${path} for ${role}`;
    figures.push(...(await timePage(name, (size) => timeData(tabs[size], addresses[size]))));
  }
  return figures;
}

async function compare(campaigns: Sizes<LargeCampaign>): Promise<Figure[]> {
  await Promise.all(Object.values(campaigns).map(planEvent));
  const timeAs = (role: Role) =>
    withSignedIn(campaigns.small, role, (small) =>
      withSignedIn(campaigns.large, role, (large) => timePages(role, campaigns, { small, large })),
    );
  return [...(await timeAs("staff")), ...(await timeAs("an organizer"))];
}

export const staffTabs: Benchmark = () => {
  checkInnerPages();
  return withFieldWork(SIZE / 10, (small) =>
    withFieldWork(SIZE, (large) => compare({ small, large })),
  );
};
