import { expect, type Page } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import {
  button,
  follow,
  heading,
  openStaffPage,
  signInAndSync,
  staffNavigation,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

/** Every address of 0.1.0, which bookmarks and sent e-mails hold, and the entry that it opens. */
const RELEASED = {
  "/staff": "Overview",
  "/admin/precincts": "Precincts",
  "/admin": "Overview",
  "/admin/organizing": "Organizing",
  "/admin/analytics": "Analytics",
  "/admin/doors": "Door results",
  "/admin/doors/turf": "Turf",
  "/admin/doors/results": "Door results",
  "/admin/doors/turf/none": "Turf",
  "/admin/doors/list": "Voter list",
  "/admin/doors/script": "Scripts",
  "/admin/doors/do-not-walk": "Do Not Walk",
  "/admin/news": "Articles",
  "/admin/news/quizzes": "Quizzes",
  "/admin/news/articles": "Articles",
  "/admin/inbox": "Inbox",
  "/admin/manage": "Accounts",
  "/admin/manage/invitations": "Invitations",
  "/admin/manage/people": "Accounts",
  "/admin/manage/campaigns": "Campaigns",
  "/admin/manage/contacts": "All contacts",
  "/admin/manage/unplaced": "Unplaced contacts",
  "/admin/manage/duplicates": "Possible matches",
  "/admin/manage/announcements": "Announcements",
  "/admin/manage/messages": "Messages",
  "/admin/manage/log": "Log",
};

const SIX_SECTIONS = ["Overview", "Precincts", "Organizing", "Analytics", "News", "Admin"];

/** Those of folded groups too. */
async function namesInNavigation(page: Page): Promise<string[]> {
  return (await staffNavigation(page)).locator("a, summary").allTextContents();
}

test("one navigation has every address of 0.1.0, and folds away on a phone", async ({
  phone,
  account,
  server,
}) => {
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/today");
  await signInAndSync(page, account);
  const menu = button(page, "Menu");
  const drawer = page.getByRole("dialog", { name: "Menu" });

  await test.step("on a phone the frame is one bar, and the drawer keeps the focus", async () => {
    await page.getByRole("link", { name: "Command Center" }).click();
    await openStaffPage(page, "Log");
    await expect(page.getByRole("navigation")).toHaveCount(0);
    expect((await page.getByRole("banner").boundingBox())?.height).toBeLessThan(60);

    await menu.press("Enter");
    await expect(button(drawer, "Close menu")).toBeFocused();
    await page.keyboard.press("Shift+Tab");
    await expect(drawer.getByRole("link", { name: "Field app" })).toBeFocused();
    await expectUsable(page);
    await page.keyboard.press("Escape");
    await expect(menu).toBeFocused();
  });

  await test.step("on a desk each name is there once, and old addresses lead on", async () => {
    await page.setViewportSize({ width: 1280, height: 640 });
    await page.reload();
    await expect(page.getByRole("link", { name: "Log", exact: true })).toBeInViewport();
    const names = await namesInNavigation(page);
    expect(names).toEqual([...new Set(names)]);
    expect(names).toEqual(expect.arrayContaining(SIX_SECTIONS));

    const navigation = await staffNavigation(page);
    for (const [address, name] of Object.entries(RELEASED)) {
      await follow(page, address);
      await expect(navigation.locator("[aria-current]:visible"), address).toHaveText(name);
    }

    await page.emulateMedia({ media: "print" });
    await expect(navigation).toBeHidden();
    await expect(syncStatus(page)).toBeHidden();
    await page.emulateMedia({ media: "screen" });
  });

  await test.step("made an organizer, they are offered less, and told why", async () => {
    const director = await newAccount(server);
    await director.changeProfile({ role: "staff" });
    await account.verify();
    await account.changeProfile({ role: "activist" });
    const appointment = { target_user_id: account.id, counties: ["Story"] };
    await server.api("/rest/v1/rpc/set_organizer", "POST", appointment, director.token);
    await page.goto("/admin/manage/log");
    await expect(heading(page, "This page is for staff")).toBeVisible();
    await expect(page.getByText("You are looking at Story County only.")).toBeVisible();
    const names = await namesInNavigation(page);
    expect(names).toContain("Turf");
    for (const name of ["Log", "Voter list", "News"]) expect(names).not.toContain(name);

    await page.getByRole("link", { name: "Field app" }).click();
    await page.getByRole("link", { name: "Command Center" }).click();
    await expect(heading(page, "Overview")).toBeVisible();
  });
});
