import { expect, type Locator, type Page } from "@playwright/test";
import { button, heading } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const WIDE = { viewport: { width: 1280, height: 800 } };

function link(within: Page | Locator, name: string): Locator {
  return within.getByRole("link", { name });
}

function shownSlide(carousel: Locator): Locator {
  return carousel.locator("button[aria-current=true]");
}

/** The demo's news is fetched by script, so the page has come alive once it shows. */
async function openHome(page: Page): Promise<void> {
  await page.goto("/");
  await expect(page.getByText("The Prairie Ledger (sample)")).toBeVisible();
}

test.use({ reducedMotion: "no-preference" });

test("the carousels keep their times, and stop when asked", async ({ newPhone }) => {
  const page = await newPhone({ reducedMotion: "reduce" }).newTab();
  const hero = page.getByRole("region", { name: "Introduction" });
  const media = page.getByRole("region", { name: "On the record" });
  await page.clock.install();
  await openHome(page);
  await page.clock.pauseAt(Date.now() + 600_000);

  async function expectTurnAfter(ms: number, carousel: Locator, from: RegExp, to: RegExp) {
    await page.clock.runFor(ms - 1);
    await expect(shownSlide(carousel)).toHaveAccessibleName(from);
    await page.clock.runFor(1);
    await expect(shownSlide(carousel)).toHaveAccessibleName(to);
  }

  // Less motion was asked for, so nothing has turned in those ten minutes.
  await button(hero, "Play slideshow").click();
  await expectTurnAfter(6000, hero, /porch light/, /Harvest/);
  await expect(hero.locator("video")).toHaveCount(0);
  await button(hero, "Show Turbines at dawn").click();
  await expect(hero.locator("video")).toHaveJSProperty("paused", false);
  await expectTurnAfter(12_000, hero, /Turbines/, /porch light/);
  await button(hero, "Previous picture").click();
  await button(hero, "Pause slideshow").click();
  await expect(hero.locator("video")).toHaveJSProperty("paused", true);

  await button(media, "Play slideshow").click();
  await expectTurnAfter(8000, media, /bacon/, /announces/);
  await button(media, "Next card").click();
  await link(media, "Read the interview").focus();
  await page.clock.runFor(16_000);
  await expect(shownSlide(media)).toHaveAccessibleName(/Rasmussen/);
  await expect(shownSlide(hero)).toHaveAccessibleName(/Turbines/);
});

test("the header follows the scroll and the account, and gifts carry their amount", async ({
  newPhone,
}) => {
  const page = await newPhone(WIDE).newTab();
  const header = page.getByRole("banner");
  await page.context().route("https://give.thorsgaard.example/**", (route) => route.fulfill());
  await openHome(page);

  await page.evaluate(() => scrollTo(0, 51));
  await expect(header).toHaveAttribute("data-scrolled");
  await page.evaluate(() => scrollTo(0, 50));
  await expect(header).not.toHaveAttribute("data-scrolled");

  async function expectGift(control: Locator, amount: number) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), control.click()]);
    await expect(tab).toHaveURL(`https://give.thorsgaard.example/?amount=${amount}`);
    await tab.close();
  }

  await expectGift(link(page, "Quick Donate $100"), 100);
  await page.getByLabel("Custom amount").fill("36");
  await expectGift(button(page, "Give"), 36);

  await link(page, "Volunteer").click();
  await expect(heading(page, "Join the Fight for Iowa's 4th District")).toBeVisible();
  await expectGift(link(page, "$1,000"), 1000);
  await expect(page.getByText(/over \$200 .* not tax deductible/)).toBeVisible();
  expect(await page.evaluate(() => window.dataLayer)).toContainEqual({
    event: "donate_click",
    page_path: "/join",
    place: "join",
    amount: 1000,
  });

  await expect(link(header, "Join")).toHaveAttribute("href", "/signup?source=join_campaign");
  for (const [isStaff, path] of [
    [false, "/dashboard"],
    [true, "/admin"],
  ]) {
    // As when someone signs in from another tab.
    await page.evaluate((isStaff) => {
      localStorage.setItem("porchlight-account", JSON.stringify({ initials: "AB", isStaff }));
      dispatchEvent(new Event("storage"));
    }, isStaff);
    await expect(link(header, "AB Dashboard")).toHaveAttribute("href", path);
  }
});

test("a visitor on a phone finds their way, and the badge keeps off the forms", async ({
  newPhone,
}) => {
  const page = await newPhone({ serviceWorkers: "block" }).newTab();
  const header = page.getByRole("banner");
  const badge = page.getByRole("link", { name: "Join Team Nell", includeHidden: true });
  await openHome(page);
  await header.getByLabel("Menu").click();
  await link(header, "About").click();
  await expect(link(header, "About")).toBeHidden();
  await expect(badge).toHaveAttribute("href", "/signup?source=join_campaign");
  const paragraph = page
    .getByRole("main")
    .locator("p")
    .filter({ hasText: /.{250}/ })
    .first();
  await expect(badge).toBeVisible();
  const [text, corner] = [await paragraph.boundingBox(), await badge.boundingBox()];
  await page.mouse.wheel(0, text.y + text.height / 2 - corner.y);
  await expect(badge).toBeHidden();

  await link(page, "Volunteer").click();
  await link(page, "Sign Up for a Sign").click();
  await expect(heading(page, "Request a Yard Sign")).toBeInViewport();
  await expect(page.getByLabel("Address for the sign")).toBeInViewport();
  await expect(badge).toBeHidden();

  await page.goto("/issues/no-such-issue");
  await expect(heading(page, "The Common Sense Agenda")).toBeVisible();
  const redirected = page.waitForEvent("framenavigated", (frame) =>
    frame.url().endsWith("/email-confirmed?code=abc&next=1"),
  );
  await page.goto("/?code=abc&next=1");
  await redirected;

  for (const reply of [{ status: 500 }, { json: [] }]) {
    await page.route("**/news_articles*", (route) => route.fulfill(reply));
    await page.goto("/");
    await expect(heading(page, "In the News")).toBeHidden();
    await expect(link(page, "Get Updates")).toBeVisible();
  }
});

test("a release is shared by the phone or else copied, and has a PDF", async ({ newPhone }) => {
  const page = await newPhone({ permissions: ["clipboard-read", "clipboard-write"] }).newTab();
  await openHome(page);
  await link(page, "From the bucket truck to the ballot").click();

  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await button(page, "Share").click();
  await expect(page.getByText("Link Copied!", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await page.evaluate(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  await button(page, "Share").click();
  expect(await page.evaluate("shared.url")).toMatch(/\/media\/campaign-press-release$/);

  const pdf = await page.request.get(await link(page, "Download PDF").getAttribute("href"));
  expect(await pdf.text()).toMatch(/^%PDF/);
});
