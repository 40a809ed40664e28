import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import { button, field, openAdminPage, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

test("staff search, place, merge, link, export and erase contacts", async ({
  server,
  phone,
  signal,
  account,
  precinct,
}) => {
  // Sorts before the addresses of other tests, which share this server.
  const contact_email = `!${randomUUID()}@example.com`;
  const neighbor = await newAccount(server);
  await neighbor.addContacts([
    { contact_name: "Wren Tally", contact_email, address: "PO Box 7, Ames IA 50010" },
  ]);
  await neighbor.addContacts([{ contact_name: "Wren T. Tally", contact_email }]);
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin/manage/duplicates");
  await signInAndSync(page, account);
  const dialog = page.getByRole("dialog");
  const pair = page.getByRole("listitem").filter({ hasText: contact_email });

  await button(pair, "Merge…").click();
  await dialog.getByRole("radio", { name: "Wren T. Tally" }).check();
  await expectUsable(page);
  await button(dialog, "Merge").click();
  await expect(dialog).toBeHidden();
  expect(await neighbor.contacts()).toMatchObject([{ contact_name: "Wren T. Tally" }]);

  await openAdminPage(page, "Unplaced");
  await button(page.getByRole("row", { name: "Wren T. Tally" }), "Choose precinct").click();
  await field(dialog, "Precinct").selectOption(precinct.id);
  await button(dialog, "Save").click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("row", { name: "Wren T. Tally" })).toBeHidden();

  await account.addContacts([{ contact_name: "W. Tally", contact_email }]);
  await openAdminPage(page, "Duplicates");
  await button(pair, "Link").click();
  await expect(pair).toBeHidden();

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
  await expect(rows).toHaveText([/W\. Tally(?!.*Linked)/]);
  expect(await neighbor.contacts()).toEqual([]);
});
