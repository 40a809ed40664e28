import { expect } from "@playwright/test";
import { button, field, heading, reloadOnceStored, syncStatus } from "./support/actions.ts";
import { NEVER_RELOADS_OFFLINE, test } from "./support/fixtures.ts";
import { chooseFile, importAll, importFile } from "./support/import.ts";
import { expectUsable } from "./support/usable.ts";

const FRIENDS = `Name,Email,Spouse line
"Lee, Pat",lees@example.com,712-555-0134
Sam Lee,lees@example.com,
Mae Olsen,mae@example.com,
Pat Lee,lees@example.com,712-555-0134
Dr. Private,private@example.com,
Nobody Reachable,,`;

const tab = (page, name) => page.getByRole("tab", { name });

async function storedNames(page, account) {
  await expect(syncStatus(page)).toContainText("All sent");
  return (await account.contacts()).map(({ contact_name }) => contact_name).sort();
}

test("a file is imported with no signal, adds nobody twice, and is undone after it has synced", async ({
  app: page,
  signal,
  account,
}) => {
  signal.become("none");
  await page.goto("/dashboard/import");
  await chooseFile(page, Buffer.alloc(21 * 1024 * 1024, "a"), "huge.csv");
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 20 MB");
  await expectUsable(page);

  await chooseFile(page, FRIENDS);
  await tab(page, "Unusable (1)").click();
  await expect(page.getByRole("tabpanel")).toContainText("“Nobody Reachable” has no e-mail");
  await tab(page, "Already there (1)").click();
  await expect(page.getByRole("tabpanel")).toContainText("Repeats row 2");
  await tab(page, "New (4)").click();
  await field(page, "Select all (4)").check();
  await field(page, "Search this list").fill("private");
  await field(page, "Select all (1)").uncheck();
  await field(page, "Search this list").clear();
  await expect(page.getByText("1 column will be left out: Spouse line")).toBeVisible();
  await page.getByText("Columns", { exact: true }).click();
  await field(page, "Spouse line").selectOption("Phone");
  await expect(page.getByRole("tabpanel")).toContainText("712-555-0134");
  await expect(field(page, "Share with the precinct captain")).not.toBeChecked();
  await expectUsable(page);
  await button(page, "Import 3 contacts").click();
  await expect(heading(page, "Imported 3 contacts")).toBeVisible();
  await expectUsable(page);

  await button(page, "Import more").click();
  await chooseFile(page, FRIENDS.replace(/^Dr.*\n/m, ""));
  await expect(page.getByText("Nobody new.")).toBeVisible();
  await expect(page.getByRole("checkbox")).toHaveCount(0);

  await button(page, "Start over").click();
  await chooseFile(page, "name,email,email_opt_in\nMae Olsen,mae@example.com,false");
  await button(page, "Mark them").click();
  await expect(page.getByText("Marked “do not contact”: 1 contact.")).toBeVisible();

  signal.become("good");
  await page.reload();
  expect(await storedNames(page, account)).toEqual(["Mae Olsen", "Pat Lee", "Sam Lee"]);
  await page.getByRole("button", { name: /^Undo the import of 3 contacts/ }).click();
  await button(page, "Undo import").click();
  await expect.poll(() => storedNames(page, account)).toEqual([]);
});

test(
  "pasted text outlasts a reload, the phone's picker is read, and two tabs add nobody twice",
  NEVER_RELOADS_OFFLINE,
  async ({ app: page, phone, account }) => {
    await page.addInitScript(() => {
      const picked = [{ name: ["Bo Dahl"], tel: ["712-555-0177"] }];
      const value = { getProperties: async () => ["name", "tel"], select: async () => picked };
      Object.defineProperty(navigator, "contacts", { value });
    });
    await page.goto("/dashboard/import");
    await button(page, "Pick from this phone").click();
    await importAll(page);

    const list = "Name,Email\nAda Berg,ada@example.com";
    await button(page, "Import more").click();
    await field(page, "Or paste a list").fill(list);
    await reloadOnceStored(page, "ada@example.com");
    await expect(field(page, "Or paste a list")).toHaveValue(list);
    await button(page, "Preview the list").click();
    await field(page, "Ada Berg").check();
    await importFile(await phone.newTab(), list);
    await button(page, "Import 1 contact").click();

    await expect(heading(page, "Nobody was added")).toBeVisible();
    await expect.poll(() => storedNames(page, account)).toEqual(["Ada Berg", "Bo Dahl"]);
  },
);
