import { expect } from "@playwright/test";
import { button, field, submitLogin } from "./support/actions.ts";
import { test, UNCACHED } from "./support/fixtures.ts";

test.use(UNCACHED);

test("in Lockdown Mode the site works, and signing in says why it cannot", async ({
  phone,
  signal,
  server,
  account,
}) => {
  const page = await phone.newTab();
  const crashes = [];
  page.on("pageerror", (error) => crashes.push(error.message));
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "IDBKeyRange", "caches"]) delete window[name];
    for (const name of ["locks", "serviceWorker", "storage"]) delete Navigator.prototype[name];
  });
  const words = page.getByText(/If Lockdown Mode is on.*iOS 16\.4/);

  await page.goto("/capture");
  await expect(words).toBeVisible();
  await page.reload();
  await submitLogin(page, account);
  await expect(words.nth(1)).toBeVisible();
  expect(signal.requests.filter((path) => path.includes("/auth/v1/"))).toEqual([]);

  const email = `${crypto.randomUUID()}@example.com`;
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await field(page, "First name").fill("Pat");
  await field(page, "Last name").fill("Lee");
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(account.password);
  await button(page, "Create account").click();
  await expect(page.getByText("Welcome to the Movement!", { exact: true })).toBeVisible();
  expect(await server.api(`/rest/v1/profiles?email=eq.${email}`)).toHaveLength(1);
  expect(crashes).toEqual([]);
});

test("when storage will not open, /auth has its form, and signs in once it does", async ({
  phone,
  account,
}) => {
  const page = await phone.newTab();
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("The backing store could not be opened.", "UnknownError");
    };
  });
  const words = page.getByText(/storage will not open/);

  await page.goto("/auth");
  await expect(field(page, "Email")).toBeVisible({ timeout: 15_000 });
  await submitLogin(page, account);
  await expect(words).toHaveCount(2);

  await page.evaluate(() => delete indexedDB.open);
  await expect(words).toHaveCount(1);
  await page.locator("button[type=submit]").click();
  await expect(page).toHaveURL("/dashboard");
});

test("a browser that is too old is told what it needs, and can still read", async ({ phone }) => {
  const page = await phone.open("/about");
  const warning = page.getByRole("alert").filter({ hasText: /too old.*iOS 16\.4.*Chrome 111/ });
  await expect(warning).toBeHidden();

  await page.route("**/assets/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "syntax from the future" }),
  );
  await page.goto("/capture");
  await expect(warning).toBeVisible();

  await page.unrouteAll();
  await page.addInitScript(() => delete CSS.registerProperty);
  await page.goto("/about");
  await expect(warning).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});
