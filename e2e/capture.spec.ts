import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import {
  button,
  capture,
  contactRows,
  field,
  fill,
  goTo,
  signInAndSync,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "block", reducedMotion: "no-preference" });

const pat = { Name: "Pat Lee", Email: "pat@example.com" };

test("Save clears the form for the next person, and counts", async ({ app }) => {
  await field(app, "OK to e-mail").check();
  await capture(app, pat);
  await expect(field(app, "Name")).toBeFocused();
  await expect(field(app, "Email")).toHaveValue("");
  await expect(field(app, "OK to e-mail")).not.toBeChecked();
  await expect(app.getByText("1 today")).toBeVisible();

  await app.keyboard.type("N");
  await expect(app.getByText("Saved Pat Lee")).toBeHidden();
});

test("a double tap saves one person", async ({ app, account }) => {
  await fill(app, pat);
  await button(app, "Save").dblclick();
  await expect(app.getByText("Saved Pat Lee")).toBeVisible();
  await syncNow(app);
  await expect(syncStatus(app)).toContainText("All sent");
  expect(await account.contacts()).toHaveLength(1);
});

test("each fault is named beside its field, and nothing typed is lost", async ({ app }) => {
  await button(app, "Address, relationship, notes").click();
  const typed = { Name: "", Email: "pat@example", Phone: "555-0100", Notes: "n".repeat(2001) };
  await fill(app, typed);
  await button(app, "Save").click();

  await expect(field(app, "Name")).toBeFocused();
  await expect(field(app, "Name")).toHaveAccessibleDescription("Enter a name.");
  await expect(field(app, "Email")).toHaveAccessibleDescription(/not a whole e-mail address/);
  await expect(field(app, "Phone")).toHaveAccessibleDescription(/ten digits/);
  await expect(field(app, "Notes")).toHaveAccessibleDescription(/2001 characters, and 2000 fit/);
  for (const [label, value] of Object.entries(typed))
    await expect(field(app, label)).toHaveValue(value);

  await fill(app, { Name: "Pat Lee", Email: "", Phone: "", Notes: "" });
  await expect(field(app, "Name")).toHaveAccessibleDescription("");
  await expect(field(app, "Email")).toHaveAccessibleDescription(
    /an e-mail, a phone number or an address/,
  );
  await capture(app, { Name: "Pat Lee", Address: "RR 2, Box 14" });
});

test("accents, apostrophes, emoji and markup come back as typed", async ({
  app,
  newPhone,
  account,
}) => {
  const person = {
    Name: `José O'Neil 🌽 <script>alert("x")</script>`,
    Email: "o'neil@example.com",
    Notes: "a\\b\n'; drop table--",
  };
  await button(app, "Address, relationship, notes").click();
  await capture(app, person);
  await expect.poll(account.contacts).toHaveLength(1);

  const other = await newPhone().open("/dashboard/contacts");
  await signInAndSync(other, account);
  await button(other, `Edit ${person.Name}`).click();
  for (const [label, value] of Object.entries(person))
    await expect(field(other, label)).toHaveValue(value);
});

test("consent is stored with the wording that was on the screen", async ({
  app,
  server,
  account,
}) => {
  await field(app, "OK to text").check();
  await capture(app, { ...pat, Phone: "712-555-0100" });

  const consents = () => server.api(`/rest/v1/contact_consents?recorded_by=eq.${account.id}`);
  await expect
    .poll(consents)
    .toMatchObject([{ channel: "text", address: "712-555-0100", granted: true }]);
  await expect(field(app, "OK to text")).toHaveAccessibleDescription((await consents())[0].wording);
});

test("Undo takes a sent person off the server, and back into the form", async ({
  app,
  account,
}) => {
  await capture(app, pat);
  await expect.poll(account.contacts).toHaveLength(1);
  await button(app, "Undo").click();
  await expect(field(app, "Email")).toHaveValue(pat.Email);
  await expect(app.getByText("0 today")).toBeVisible();
  await expect.poll(account.contacts).toEqual([]);
});

test("a mistyped provider gets a hint that one tap accepts", async ({ app }) => {
  await fill(app, { Email: "pat@gmial.com" });
  await button(app, "Did you mean pat@gmail.com?").click();
  await expect(field(app, "Email")).toHaveValue("pat@gmail.com");
});

test("someone who seems to be on the phone already gets a warning, not a refusal", async ({
  app,
}) => {
  await capture(app, { Name: "Pat Lee", Phone: "(712) 555-0100" });
  await fill(app, { Phone: "+1 712.555.0100" });
  await expect(
    app.getByText("Pat Lee is already on this phone, with the same phone number"),
  ).toBeVisible();
  await capture(app, { Name: "Chris Lee" });
  await goTo(app, "Contacts");
  await expect(contactRows(app)).toHaveCount(2);
});

test("an event is remembered, and reaches another volunteer's phone", async ({
  app,
  server,
  newPhone,
}) => {
  await app.getByRole("button", { name: "Choose an event" }).click();
  await button(app, "New event").click();
  await button(app, "Create event").click();
  await expect(field(app, "Place")).toHaveAccessibleDescription("Enter the place.");
  await field(app, "Place").fill("Sac City ballpark");
  await button(app, "Create event").click();
  await expect(app.getByText("0 at this event")).toBeVisible();
  await app.reload();
  await expect(app.getByRole("button", { name: "Change event: Sac City ballpark" })).toBeVisible();
  await expect(syncStatus(app)).toContainText("All sent");

  const teammate = await newAccount(server);
  const theirs = await newPhone().open("/capture");
  await signInAndSync(theirs, teammate);
  await theirs.getByRole("button", { name: "Choose an event" }).click();
  await theirs.getByRole("button", { name: "Sac City ballpark" }).click();
  await expect(theirs.getByText("0 at this event")).toBeVisible();
  await capture(theirs, pat);
  await expect
    .poll(teammate.contacts)
    .toMatchObject([{ source: "Event: Fair Booth - Sac City ballpark" }]);
});

test("the second half of a double click does not undo the first", async ({ app }) => {
  await capture(app, pat);
  await button(app, "Undo").dispatchEvent("click", { detail: 2 });
  await goTo(app, "Contacts");
  await expect(contactRows(app)).toHaveText([/Pat Lee.*Synced/]);
});

test("what is typed while a slow disk writes belongs to the next person", async ({
  app,
  account,
}) => {
  await fill(app, pat);
  await app.evaluate(async (id) => {
    const opening = indexedDB.open(`porchlight-${id}`);
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("outbox", "readwrite").objectStore("outbox");
    const hold = () => window.isDiskFree || store.count().addEventListener("success", hold);
    hold();
  }, account.id);

  await app.keyboard.press("Enter");
  await app.keyboard.type("Abby");
  await expect(app.getByText("Saved Pat Lee")).toBeHidden();
  await app.evaluate("window.isDiskFree = true");
  await expect.poll(account.contacts).toMatchObject([{ contact_name: "Pat Lee" }]);
  await app.reload();
  await expect(field(app, "Name")).toHaveValue("Abby");
  await expect(field(app, "Email")).toHaveValue("");
});

test("with the keyboard up, an error is not hidden behind Save", async ({ app }) => {
  await app.setViewportSize({ width: 390, height: 450 });
  await fill(app, { Name: "Pat Lee", Email: "pat@gmial.com", Phone: "555" });
  await app.keyboard.press("Enter");
  const error = await app.getByRole("alert").boundingBox();
  expect(error.y).toBeGreaterThan(0);
  expect(error.y + error.height).toBeLessThan((await button(app, "Save").boundingBox()).y);
});
