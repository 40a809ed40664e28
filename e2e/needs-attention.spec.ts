import { expect } from "@playwright/test";
import {
  button,
  capture,
  contactRows,
  edit,
  field,
  fill,
  goTo,
  openThisPhone,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "block" });

/** The form lets nothing invalid through, so the address is spoiled on its way. */
async function haveOneRefused(app, signal) {
  signal.garble = (body) => body.replace("spoiled@example.com", "spoiled");
  await capture(app, { Name: "Ada Before", Email: "ada@example.com" });
  await capture(app, { Name: "Bo Refused", Email: "spoiled@example.com" });
  await capture(app, { Name: "Cy After", Email: "cy@example.com" });
  await expect(syncStatus(app)).toHaveText("Sync status: 1 needs attention");
}

const names = async (account) => (await account.contacts()).map((row) => row.contact_name);

test("a refused contact lets the rest through, and waits with its reason to be fixed", async ({
  app,
  signal,
  account,
}) => {
  await haveOneRefused(app, signal);
  await expect.poll(() => names(account)).toEqual(["Ada Before", "Cy After"]);
  await goTo(app, "Contacts");
  await expect(contactRows(app).first()).toHaveText(/Bo Refused.*Needs attention/);

  await syncStatus(app).click();
  await expect(app.getByText("The e-mail address is not valid.")).toBeVisible();
  await button(app, "Fix").click();
  await field(app, "Email").fill("bo@example.com");
  await button(app, "Save").click();
  await expect(syncStatus(app)).toContainText("All sent");
  expect((await account.contacts())[1]).toMatchObject({ contact_email: "bo@example.com" });
});

test("Retry sends one refused contact as it is, and another button sends all", async ({
  app,
  signal,
  account,
}) => {
  await haveOneRefused(app, signal);
  signal.garble = (body) => body.replaceAll("spoiled@example.com", "spoiled");
  await capture(app, { Name: "Di Refused", Email: "di.spoiled@example.com" });
  await capture(app, { Name: "Ed Refused", Email: "ed.spoiled@example.com" });
  await expect(syncStatus(app)).toHaveText("Sync status: 3 need attention");
  signal.garble = (body) => body;
  await openThisPhone(app);
  await button(app, "Retry").first().click();
  await expect.poll(() => names(account)).toEqual(["Ada Before", "Bo Refused", "Cy After"]);

  await button(app, "Try them all again").click();
  await expect(syncStatus(app)).toContainText("All sent");
  expect(await names(account)).toHaveLength(5);
});

test("a record that cannot be read is reported, and comes after a relaunch", async ({
  app,
  account,
}) => {
  await app.route("**/rpc/sync_pull", async (route) => {
    const page = await (await route.fetch()).text();
    await route.fulfill({ body: page.replace('"Bo Odd"', "7"), contentType: "application/json" });
  });
  const address = "1 Main St";
  await account.addContacts(
    ["Ada Plain", "Bo Odd"].map((contact_name) => ({ contact_name, address })),
  );
  await syncNow(app);
  await expect(syncStatus(app)).toHaveText("Sync status: 1 record could not be read");
  await expect(app.getByRole("list", { name: "Could not be read" })).toHaveText("1 contact");
  await goTo(app, "Contacts");
  await expect(contactRows(app)).toHaveText([/Ada Plain/]);

  await app.unrouteAll({ behavior: "wait" });
  await app.reload();
  await expect(contactRows(app)).toHaveCount(2);
  await expect(syncStatus(app)).toContainText("All sent");
});

test("Discard asks first, then takes the contact off the phone", async ({ app, signal }) => {
  await haveOneRefused(app, signal);
  await openThisPhone(app);
  await button(app, "Discard").click();
  await button(app.getByRole("dialog"), "Discard").click();
  await expect(syncStatus(app)).toContainText("All sent");
  await goTo(app, "Contacts");
  await expect(contactRows(app)).toHaveText([/Cy After/, /Ada Before/]);
});

test("deleting a refused contact leaves nothing in the queue", async ({ app, signal }) => {
  await haveOneRefused(app, signal);
  await goTo(app, "Contacts");
  await app.getByRole("link", { name: "Bo Refused" }).click();
  await button(app, "Delete Bo Refused").click();
  await button(app, "Delete").click();
  await expect(syncStatus(app)).toContainText("All sent");
  await expect(contactRows(app)).toHaveCount(2);
});

test("an edit to a contact that has gone shows what was typed", async ({
  app,
  server,
  signal,
  account,
}) => {
  await capture(app, { Name: "Pat Lee", Email: "pat@example.com" });
  await goTo(app, "Contacts");
  await expect(contactRows(app)).toHaveText([/Synced/]);
  signal.become("none");
  await edit(app, "Pat Lee", { Phone: "712-555-0100" });
  await server.api(`/rest/v1/supporter_contacts?supporter_id=eq.${account.id}`, "DELETE");

  signal.become("good");
  await syncNow(app);
  await expect(app.getByText("deleted on another device")).toBeVisible();
  await expect(app.getByText("You typed: 712-555-0100")).toBeVisible();
  await expect(button(app, "Fix")).toHaveCount(0);
});

test("a refused event holds its contacts until it is fixed", async ({ app, signal, account }) => {
  signal.garble = (body) => body.replace('"location":"Spoiled"', '"location":" "');
  await app.getByRole("button", { name: "Choose an event" }).click();
  await button(app, "New event").click();
  await field(app, "Place").fill("Spoiled");
  await button(app, "Create event").click();
  await expect(app.getByText("0 at this event")).toBeVisible();
  await capture(app, { Name: "Pat Lee", Email: "pat@example.com" });
  await syncNow(app);
  await expect(app.getByText("Waits for a change that needs attention.")).toBeVisible();
  expect(await account.contacts()).toEqual([]);

  await button(app, "Fix").click();
  await field(app, "Place").fill("Legion hall");
  await button(app, "Save").click();
  await expect
    .poll(account.contacts)
    .toMatchObject([{ event_id: expect.any(String), source: "Event: Fair Booth - Legion hall" }]);
});

test("a fix starts from the latest edit, and that edit does not undo it", async ({
  app,
  signal,
  account,
}) => {
  signal.become("none");
  await capture(app, { Name: "Bo Refused", Email: "spoiled@example.com" });
  await goTo(app, "Contacts");
  await edit(app, "Bo Refused", { Phone: "712-555-0122" });
  signal.garble = (body) => body.replace("spoiled@example.com", "spoiled");
  signal.become("good");
  await syncNow(app);

  await button(app, "Fix").click();
  await expect(field(app, "Phone")).toHaveValue("712-555-0122");
  await fill(app, { Email: "bo@example.com", Phone: "712-555-0199" });
  await button(app, "Save").click();
  await expect(syncStatus(app)).toContainText("All sent");
  await expect.poll(account.contacts).toMatchObject([{ contact_phone_number: "712-555-0199" }]);
});

test("undoing a refused contact leaves nothing in the queue", async ({ app, signal }) => {
  signal.garble = (body) => body.replace("spoiled@example.com", "spoiled");
  await capture(app, { Name: "Bo Refused", Email: "spoiled@example.com" });
  await expect(syncStatus(app)).toContainText("needs attention");
  await button(app, "Undo").click();
  await expect(syncStatus(app)).toContainText("All sent");
});
