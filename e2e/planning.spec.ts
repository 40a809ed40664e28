import { expect, type Locator, type Page } from "@playwright/test";
import { button, field, heading, reloadOnceStored, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

async function type(within: Page | Locator, typed: Record<string, string>) {
  for (const [label, value] of Object.entries(typed)) await field(within, label).fill(value);
}

async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

async function confirm(page: Page, name: string) {
  await button(page.getByRole("dialog"), name).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a captain plans a weekly canvass, fills a shift, moves it and calls it off", async ({
  phone,
  signal,
  account,
  precinct,
}) => {
  await account.becomeCaptain(precinct.id);
  const page = await phone.open("/organize");
  await signInAndSync(page, account);
  await expect(page.getByText("No coming events")).toBeVisible();

  await link(page, "New event").click();
  await button(page, "Save draft").click();
  await expect(field(page, "Title")).toBeFocused();
  await type(page, { Title: "Saturday canvass", Date: "2085-06-02", Places: "1" });
  await button(page, "Add a shift").click();
  await page.getByRole("checkbox", { name: "Repeat every week" }).check();
  await type(page, { Until: "2085-06-16", Place: "Brookside Park" });
  await reloadOnceStored(page, "Brookside Park");
  await expect(page.getByText("3 weeks in all.")).toBeVisible();
  await expectUsable(page);

  signal.become("none");
  await button(page, "Save draft").click();
  await expect(page.getByRole("alert")).toContainText("There is no connection");
  signal.become("good");
  await button(page, "Save draft").click();
  await expect(heading(page, "Saturday canvass")).toBeVisible();
  await button(page, "Publish").click();
  await confirm(page, "Publish");

  for (const Name of ["Ada First", "Bo Second"]) {
    await button(page, "Add someone").first().click();
    await type(page, { Name });
    await confirm(page, "Add");
  }
  const rsvps = page.getByRole("list", { name: /10.*12/ }).getByRole("listitem");
  await expect(rsvps).toHaveText([/Ada First.*Going/, /Bo Second.*Waiting/]);
  await expect(link(page, "Invite a list")).toBeHidden();
  await expectUsable(page);
  await choose(page, "Change Ada First", "Remove");
  await confirm(page, "Remove");
  await expect(rsvps).toHaveText([/Bo Second.*Going/, /Ada First.*Cancelled/]);

  await link(page, "Edit").click();
  await type(page, { Place: "Inis Grove" });
  await button(page, "Save changes").click();
  await field(page, "Which weeks").selectOption("later");
  await expect(page.getByRole("dialog")).toContainText("1 person is signed up");
  await confirm(page, "Save");
  await choose(page, "More", "Cancel event");
  await confirm(page, "Cancel event");

  await link(page, "All events").click();
  await expect(page.getByRole("row").filter({ hasText: "Inis Grove" })).toHaveText([
    /Cancelled/,
    /Public/,
    /Public/,
  ]);
});

test("staff approve a house party, export who came, and delete a copy", async ({
  server,
  phone,
  account,
}) => {
  // Other tests share this server.
  const last_name = `Holt${account.id.slice(0, 8)}`;
  await server.api("/rest/v1/volunteer_requests", "POST", {
    id: crypto.randomUUID(),
    interest: "event",
    first_name: "Dana",
    last_name,
    email: `${last_name}@example.com`,
    address: "12 Elm St, Ames, IA 50010",
  });
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin/inbox?kind=event");
  await signInAndSync(page, account);

  await button(page, `Open: Dana ${last_name}`).click();
  await link(page, "Approve as an event").click();
  await expect(field(page, "Street address")).toHaveValue("12 Elm St");
  await type(page, { Date: "2085-06-02", "Public details": "Pie at 12 Elm St" });
  await field(page, "Who can see it").selectOption("link");
  await button(page, "Publish").click();
  await expect(page.getByText("it gives the private address away")).toBeVisible();
  await type(page, { "Public details": "Pie" });
  await button(page, "Publish").click();
  await expect(heading(page, "House party in Ames")).toBeVisible();
  const id = page.url().split("/").at(-1);
  await link(page, "Invite a list").click();
  await expect(page).toHaveURL(new RegExp(`/admin/events/${id}/invite$`));
  const navigation = page.getByRole("navigation", { name: "Command Center", includeHidden: true });
  await expect(navigation.locator("[aria-current]")).toHaveText("Events");
  await link(page, "Back to the event").click();

  await choose(page, "More", "Export who came");
  await button(page, "Export").click();
  await expect(page.getByText("There are no check-ins to export")).toBeVisible();
  await confirm(page, "Done");

  await choose(page, "More", "Make a copy");
  await expect(field(page, "Date")).toHaveValue("2085-06-09");
  await button(page, "Save draft").click();
  await choose(page, "More", "Delete event");
  await confirm(page, "Delete");
  await page.getByLabel("Search events").fill(last_name);
  await expect(page.getByRole("row").filter({ hasText: "House party" })).toHaveText([/By link/]);
});
