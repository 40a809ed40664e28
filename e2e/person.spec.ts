import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { button, field, heading, reloadOnceStored, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

test("staff find Bob and Karen, read each one's whole story, and act on Karen", async ({
  phone,
  account,
}) => {
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin");
  await signInAndSync(page, account);
  const card = (title) => page.locator("section").filter({ has: heading(page, title) });
  const dialog = page.getByRole("dialog");
  async function open(search, name) {
    await page.getByRole("link", { name: "Find anyone" }).click();
    await page.getByRole("searchbox", { name: "Find anyone" }).fill(search);
    await page.getByRole("table", { name: "People" }).getByRole("link", { name }).first().click();
    await expect(heading(page, name)).toBeVisible();
  }

  await open("bob lund", "Bob Lund");
  await expect(card("Bob Lund")).toContainText("Strong support");
  await expect(card("Household").getByRole("link")).toHaveText("Ann Lund");
  await expect(card("What they agreed to")).toContainText("Texts: Agreed");
  await expect(card("Timeline")).toContainText(/Saturday works.*Signed up.*yard sign.*Not Home/s);

  await open("karen bjorn", "Karen Bjørnstad");
  await expect(card("Who knows them")).toContainText("Riley Sample");
  await expect(card("Timeline")).toContainText(/From a friend: Leans our way.*Call started/s);
  await expectUsable(page);

  // The first try is lost on its way, and the second one's reply is.
  const note = `<b>Call</b> ${randomUUID()}`;
  await field(page, "Add a note").fill(note);
  await page.route("**/rpc/add_note", (route) => route.abort());
  await button(page, "Save note").click();
  await expect(page.getByRole("alert")).toContainText("Could not save");
  await reloadOnceStored(page, note);
  await expect(field(page, "Add a note")).toHaveValue(note);
  await page.route("**/rpc/add_note", (route) => route.fetch().then(() => route.abort()));
  await button(page, "Save note").dblclick();
  await expect(field(page, "Add a note")).toHaveValue("");
  await expect(card("Notes").getByRole("listitem").filter({ hasText: note })).toHaveCount(1);
  await expect(page.getByRole("alert")).toBeHidden();

  await button(page, "Edit tags").click();
  await button(dialog, "Add has a truck").click();
  await button(dialog, "Remove nurse").click();
  await button(dialog, "Done").click();
  await expect(card("Karen Bjørnstad")).toContainText(/Tagshas a trucksample$/);

  await button(page, "Record support").click();
  await button(dialog, "Strong support").click();
  await button(dialog, "Save").click();
  await expect(card("Karen Bjørnstad")).toContainText("Strong supportRecorded by");

  await button(page, "Record an opt-out").click();
  await field(dialog, "Calls to (515) 555-0172").check();
  await button(dialog, "Opt them out").click();
  await expect(card("Karen Bjørnstad")).toContainText("Calls: Opted out");

  await button(page, "Link").click();
  await field(dialog, "Find their other record").fill("karen olstad");
  await dialog.getByRole("option", { name: "Karen Olstad" }).click();
  await button(dialog, "Link").click();
  await expect(card("Records")).toContainText("Karen Olstad");
  await button(page, "Unlink").click();
  await field(dialog, "Karen Olstad").check();
  await button(dialog, "Unlink").click();
  await expect(card("Records")).not.toContainText("Karen Olstad");
});
