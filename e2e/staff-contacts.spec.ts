import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import { button, field, heading, openStaffPage, signInAndSync } from "./support/actions.ts";
import { serverFixture, test as shared } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

// The review queue is the whole campaign's, so no other test may fill it.
const test = shared.extend({ server: serverFixture("worker", "--no-demo") });

test.use({ serviceWorkers: "block" });

test("staff review, merge, place, find, export and erase contacts, and import people", async ({
  server,
  phone,
  signal,
  account,
  precinct,
}) => {
  const contact_email = "tally@example.com";
  const neighbor = await newAccount(server);
  await neighbor.addContacts([
    { contact_name: "Wren Tally", contact_email, address: "PO Box 7, Ames IA 50010" },
  ]);
  await neighbor.addContacts([{ contact_name: "Wren T. Tally", contact_email }]);
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin/manage/duplicates");
  await signInAndSync(page, account);
  const dialog = page.getByRole("dialog");
  const pair = page.getByRole("table", { name: "Possible match" });
  const finder = page.getByRole("searchbox", { name: "Find anyone" });
  const isSuggested = async () => {
    const { waiting } = await server.api(
      "/rest/v1/rpc/get_next_suggestion",
      "POST",
      {},
      account.token,
    );
    return waiting === 1;
  };

  /** Once the page takes keys again, which is when it shows the next pair. */
  async function press(key: string, outcome: string) {
    await expect(page.locator(`[aria-keyshortcuts=${key}]`)).toBeEnabled();
    await page.keyboard.press(key);
    await expect(page.getByRole("status").filter({ hasText: outcome })).toBeVisible();
  }

  await expect.poll(isSuggested).toBe(true);
  await page.reload();
  await expect(pair).toContainText("Wren T. Tally");
  await expectUsable(page);
  await button(page, "Merge…").click();
  await dialog.getByRole("radio", { name: "Wren T. Tally" }).check();
  await expectUsable(page);
  await button(dialog, "Merge").click();
  await expect(dialog).toBeHidden();
  expect(await neighbor.contacts()).toMatchObject([{ contact_name: "Wren T. Tally" }]);

  await expect(heading(page, "Nothing to review")).toBeVisible();

  await openStaffPage(page, "Unplaced contacts");
  await button(page.getByRole("row", { name: "Wren T. Tally" }), "Choose precinct").click();
  await field(dialog, "Precinct").selectOption(precinct.id);
  await button(dialog, "Save").click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("row", { name: "Wren T. Tally" })).toBeHidden();

  await account.addContacts([{ contact_name: "W. Tally", contact_email }]);
  await expect.poll(isSuggested).toBe(true);
  await openStaffPage(page, "Overview");
  await page.getByRole("link", { name: "Possible matches 1" }).click();
  for (const [key, outcome] of Object.entries({
    y: "Linked",
    s: "Skipped",
    n: "Different people",
  })) {
    await press(key, outcome);
    await expect(pair).toBeHidden();
    await press("u", "Undone");
    await expect(pair).toBeVisible();
  }
  await press("y", "Linked");

  // A phone has a button in place of the box.
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.keyboard.press("/");
  await page.keyboard.type("tally, wren");
  await expect(page.getByRole("option", { name: "Tally" })).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("option", { name: "Tally", selected: true })).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("listbox")).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/admin\/people$/);
  await page.reload();
  await expect(finder).toHaveValue("tally, wren");
  await expect(page.getByRole("rowheader").getByRole("link")).toHaveAttribute(
    "href",
    /people\/[-\w]{36}$/,
  );

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/admin/manage/contacts");
  await field(page, "Name, e-mail or phone").fill("tally");
  const rows = page.getByRole("table", { name: "Contacts" }).locator("tbody tr");
  await expect(rows).toHaveText([/W\. Tally.*Linked/, /Wren T\. Tally.*Ward 9, Ida County/]);
  await expectUsable(page);

  await button(page, "Export CSV").click();
  signal.become("none");
  await button(dialog, "Export").click();
  await expect(dialog.getByRole("alert")).toContainText("The export has stopped");
  signal.become("good");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Try again").click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^all-contacts-\d{4}-\d\d-\d\d\.csv$/);
  expect(await readFile(await file.path(), "utf8")).toMatch(/^\ufeffName,.*\r\nWren T\. Tally,/s);

  await button(page, "Erase a person").click();
  await field(dialog, "Their e-mail or phone").fill(contact_email);
  await button(dialog, "Look up").click();
  await dialog.getByRole("checkbox", { name: "Wren T. Tally", exact: true }).check();
  await expectUsable(page);
  await button(dialog, "Erase").click();
  await button(page, "Erase for good").click();
  await expect(page.getByText("No contact matches.")).toBeVisible();
  expect([await neighbor.contacts(), await account.contacts()]).toEqual([[], []]);

  // A file brings in people, but not the one who was erased.
  await page.goto("/admin/people/import");
  const donors = `Name,Email,Gift,Do Not Email\nIda Giver,ida@example.com,$50,Y\nWren Tally,${contact_email},$5,`;
  await page
    .getByLabel("File of people")
    .setInputFiles({ name: "donors.csv", mimeType: "text/csv", buffer: Buffer.from(donors) });
  await field(page, "Gift").selectOption("Keep as a column");
  await button(page, "Preview").click();
  await expect(page.getByText("Row 3: Left out: erased at their own request.")).toBeVisible();
  await expectUsable(page);
  await button(page, "Import 1 row").click();
  await expect(page.getByText("Imported 1 row from donors.csv.")).toBeVisible();
  await button(page, "Take back").click();
  await button(dialog, "Take back").click();
  await expect(page.getByText("Removed 1 row. 1 opt-out from the file stays.")).toBeVisible();
});
