import { expect as expectQuickly, type Locator, type Page } from "@playwright/test";
import type { Login } from "./account.ts";

// Set here too, because the benchmark runs these steps without the test runner.
const expect = expectQuickly.configure({ timeout: 30_000 });

export type Person = Partial<Record<"Name" | "Email" | "Phone" | "Address" | "Notes", string>>;

export function field(within: Page | Locator, label: string): Locator {
  return within.getByLabel(label, { exact: true });
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function syncStatus(page: Page): Locator {
  return page.getByRole("link", { name: /^Sync status/ });
}

export function contactRows(page: Page): Locator {
  return page.getByRole("list", { name: "Contacts" }).getByRole("listitem");
}

export async function goTo(
  page: Page,
  place: "Today" | "Doors" | "Add person" | "Contacts" | "Map",
): Promise<void> {
  await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: place }).click();
}

/** As a link does, without loading the app again. */
export async function follow(page: Page, route: string): Promise<void> {
  await page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, route);
}

export async function openThisPhone(page: Page): Promise<void> {
  await syncStatus(page).click();
}

/** The command center's navigation, taken out of its drawer if the window is narrow. */
export async function staffNavigation(page: Page): Promise<Locator> {
  const navigation = page.getByRole("navigation", { name: "Command Center" });
  const menu = button(page, "Menu");
  await expect(navigation.or(menu)).toBeVisible();
  if (await menu.isVisible()) await menu.click();
  await expect(navigation).toBeVisible();
  return navigation;
}

/** Goes to a page of the command center by its name in the navigation. */
export async function openStaffPage(page: Page, name: string): Promise<void> {
  const navigation = await staffNavigation(page);
  const link = page.getByRole("link", { name, exact: true, includeHidden: true });
  const folded = navigation.locator("details:not([open])", { has: link });
  if (await folded.count()) await folded.locator("summary").click();
  await navigation.locator(link).click();
  await expect(heading(page, name).and(page.locator("h1"))).toBeVisible();
}

export function heading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name, exact: true });
}

export async function submitLogin(page: Page, { email, password }: Login): Promise<void> {
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await button(page, "Sign in").click();
}

/** How many rows a table of the map's database has. */
export function storedCount(page: Page, table: "chunks" | "whole"): Promise<number> {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open("porchlight-map");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const counting = opening.result.transaction(name).objectStore(name).count();
    await new Promise((resolve) => counting.addEventListener("success", resolve));
    opening.result.close();
    return counting.result;
  }, table);
}

export function cachedPaths(page: Page, cache: string): Promise<string[]> {
  return page.evaluate(async (name) => {
    const requests = (await caches.has(name)) ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => new URL(url).pathname);
  }, cache);
}

/** Signs in from `/auth`, and waits for the first sync. */
export async function signInAndSync(page: Page, login: Login): Promise<void> {
  await submitLogin(page, login);
  await expect(syncStatus(page)).toContainText("All sent");
}

/** The same, and waits until the app could be taken out of range. */
export async function signIn(page: Page, login: Login): Promise<void> {
  await signInAndSync(page, login);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await expect.poll(() => storedCount(page, "whole")).toBe(1);
  await expect.poll(() => cachedPaths(page, "map-code")).toHaveLength(3);
}

export async function logOut(page: Page): Promise<void> {
  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("menuitem", { name: "Logout" }).click();
}

export async function fill(within: Page | Locator, person: Person): Promise<void> {
  for (const [label, value] of Object.entries(person)) await field(within, label).fill(value);
}

export async function capture(page: Page, person: Person): Promise<void> {
  await fill(page, person);
  await button(page, "Save").click();
  await expect(page.getByText(`Saved ${person.Name}`, { exact: true })).toBeVisible();
}

export async function edit(page: Page, name: string, changes: Person): Promise<void> {
  await button(page, `Edit ${name}`).click();
  await fill(page.getByRole("dialog"), changes);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

export async function syncNow(page: Page): Promise<void> {
  await openThisPhone(page);
  await button(page, "Send and receive").click();
  await expect(button(page, "Send and receive")).toBeEnabled();
}

/** A draft is written just after its keystroke, and a test can reload sooner than any thumb. */
export async function reloadOnceStored(page: Page, typed: string): Promise<void> {
  await expect.poll(() => storedText(page)).toContain(typed);
  await page.reload();
}

/** Everything in the site's IndexedDB, as one text to search. */
export function storedText(page: Page): Promise<string> {
  return page.evaluate(async () => {
    let text = "";
    for (const { name = "" } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      for (const store of opening.result.objectStoreNames) {
        const reading = opening.result.transaction(store).objectStore(store).getAll();
        await new Promise((resolve) => reading.addEventListener("success", resolve));
        text += JSON.stringify(reading.result);
      }
      opening.result.close();
    }
    return text;
  });
}
