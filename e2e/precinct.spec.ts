import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import {
  button,
  contactRows,
  edit,
  field,
  fill,
  goTo,
  reloadOnceStored,
  signIn,
  signInAndSync,
  storedText,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { test as base, UNCACHED } from "./support/fixtures.ts";

const DAY = 86_400_000;
const daysAgo = (days) => new Date(Date.now() - days * DAY).toISOString();

const stat = (page, label) => page.locator(`dt:text-is("${label}") + dd`);

const test = base.extend({
  /** Someone else, with four contacts in the precinct, of whom one is personal and not shared. */
  async neighbor({ server, precinct }, use) {
    const neighbor = await newAccount(server);
    await neighbor.changeProfile({ created_at: daysAgo(100) });
    const contact = (name, status, days, is_personal = false) => ({
      contact_name: name,
      contact_email: `${name.match(/\w+/)[0].toLowerCase()}@example.com`,
      precinct_id: precinct.id,
      created_at: daysAgo(days),
      status,
      is_personal,
    });
    await neighbor.addContacts([
      contact("Ada Joined", "joined", 60),
      contact("Ben Older", "imported", 50),
      contact("=Cy Newer", "imported", 2),
      contact("Di Private", "imported", 1, true),
    ]);
    await use(neighbor);
  },

  /** The captain's phone, on the precinct's page, with no signal. */
  async captain({ phone, account, precinct, neighbor: _, signal }, use) {
    await account.becomeCaptain(precinct.id);
    const page = await phone.open(precinct.path);
    await signIn(page, account);
    signal.become("none");
    await use(page);
  },
});

test("a captain sees, searches and filters the precinct, with true figures", async ({
  captain,
}) => {
  await expect(captain.getByText("Precinct Captain")).toBeVisible();
  await expect(button(captain, "Apply to Manage")).toBeHidden();
  await expect(contactRows(captain)).toHaveText([/Cy.*Met in person/, /Ben/, /Ada.*Joined/]);
  const cards = {
    "Your Introductions": "0",
    "Joined Campaign": "1",
    Invited: "0",
    "Pending invitation": "2",
  };
  for (const [label, value] of Object.entries(cards)) {
    await expect(stat(captain, label)).toHaveText(value);
  }

  await field(captain, "Search").fill("BEN@");
  await expect(contactRows(captain)).toHaveText([/Ben Older/]);
  await field(captain, "Status").selectOption("joined");
  await expect(captain.getByText("No contacts found matching your filters.")).toBeVisible();

  await captain.getByRole("tab", { name: "Precinct Insights" }).click();
  await expect(captain.getByText("Growth Rate 50%")).toBeVisible();
  await expect(captain.getByText("Engagement Score 67%")).toBeVisible();
  await expect(captain.getByRole("list", { name: "Recent Activity" })).toContainText("Ben Older");

  await goTo(captain, "Contacts");
  await expect(captain.getByText("No contacts found.")).toBeVisible();
});

test("the three bulk actions work with no signal, and reach the server later", async ({
  captain,
  signal,
  server,
  neighbor,
  account,
}) => {
  await button(captain, "Bulk Actions").click();
  await expect(captain.getByText("No Contacts Selected")).toBeVisible();
  await button(captain, "Select everyone (3 contacts)").click();
  const downloading = captain.waitForEvent("download");
  await button(captain, "Export").click();
  const file = await downloading;
  expect(file.suggestedFilename()).toMatch(/^ida-ward-9-contacts-[\d-]+\.csv$/);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^\ufeffName,.*\r\n'=Cy Newer,cy@/);

  await field(captain, "Select Ben Older").uncheck();
  await expect(captain.getByText("2 selected")).toBeVisible();
  await button(captain, "Act on these").click();
  await button(captain, "Send Invitations").click();
  await expect(captain.getByText("Left out: 1 contact already joined.")).toBeVisible();
  await field(captain, "Message").fill("Come to the potluck.");
  await button(captain, "Invite 1 contact").click();

  await field(captain, "Select Ben Older").check();
  await button(captain, "Bulk Actions").click();
  await button(captain, "Bulk Edit Status").click();
  await button(captain, "Change 1 contact").click();
  await expect(contactRows(captain)).toHaveText([
    /Cy.*Met in person.*Invitation queued/,
    /Ben.*Pending/,
    /Ada/,
  ]);

  signal.become("good");
  await syncNow(captain);
  await expect(syncStatus(captain)).toContainText("All sent");
  await expect
    .poll(() => server.api(`/rest/v1/invitations?invited_by=eq.${account.id}`))
    .toMatchObject([{ message: "Come to the potluck.", status: "sent" }]);
  const statuses = Object.fromEntries(
    (await neighbor.contacts()).map((row) => [row.contact_name, row.status]),
  );
  expect(statuses).toMatchObject({ "Ben Older": "invited", "=Cy Newer": "invited" });
  expect(await server.api(`/rest/v1/audit_log?done_by=eq.${account.id}`)).toMatchObject([
    { action: "contacts_exported", details: { contacts: 3 } },
  ]);
});

test("settings outlive a reload while half typed, and save", async ({
  captain,
  signal,
  server,
  precinct,
}) => {
  const openSettings = () => captain.getByRole("tab", { name: "Settings" }).click();
  await openSettings();
  await expect(field(captain, "Priority level").locator(":checked")).toHaveText("Not set");
  await field(captain, "Priority level").selectOption("High");
  await field(captain, "Notes").fill("Dogs on Elm.");
  await expect(button(captain, "Discard changes")).toBeVisible();
  await reloadOnceStored(captain, "Dogs on Elm.");
  await openSettings();
  await button(captain, "Update Precinct Settings").click();
  await expect(captain.getByText("Precinct settings saved", { exact: true })).toBeVisible();

  signal.become("good");
  await syncNow(captain);
  await expect
    .poll(() => server.api(`/rest/v1/precincts?id=eq.${precinct.id}`))
    .toMatchObject([{ priority_level: "high", notes: "Dogs on Elm." }]);
});

test("a captain who is revoked with unsent work keeps what is theirs, and can read the rest", async ({
  captain,
  signal,
  server,
  account,
}) => {
  await edit(captain, "Ben Older", { Phone: "712-555-0199" });
  await button(captain, "Add Event Contacts").click();
  await field(captain, "Event type").selectOption("Rally");
  await field(captain, "Location").fill("The elevator");
  await fill(captain.getByRole("dialog"), { Name: "Eve New", Email: "eve@example.com" });
  await button(captain, "Save 1 contact").click();
  await expect(contactRows(captain)).toHaveCount(4);

  await button(captain, "Edit Ada Joined").click();
  await field(captain, "Phone").fill("515-55");
  await expect.poll(() => storedText(captain)).toContain('"515-55"');

  await server.api(`/rest/v1/precinct_captains?user_id=eq.${account.id}`, "DELETE");
  signal.become("good");
  await captain.goto("/sync");
  await expect(captain.getByText("You typed: 712-555-0199")).toBeVisible();
  await expect(captain.getByRole("list", { name: "Unfinished forms" })).toContainText("515-55");
  await expect.poll(() => storedText(captain)).not.toMatch(/(ada|ben|cy)@example/);
  await button(captain, "Discard Edited contact").click();
  await captain.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(captain.getByRole("list", { name: "Unfinished forms" })).toBeHidden();
  await captain.goBack();
  await expect(contactRows(captain)).toHaveText([/Eve New.*Event: Rally - The elevator/]);
  await expect(button(captain, "Apply to Manage")).toBeVisible();
  expect(await account.contacts()).toHaveLength(1);
});

test("a supporter sees only their own, invites a neighbor, and can stop sharing them", async ({
  newPhone,
  account,
  precinct,
  neighbor: _,
  server,
}) => {
  const page = await newPhone(UNCACHED).open(precinct.path);
  await signInAndSync(page, account);
  await expect(page.getByText("You have no contacts in this precinct yet.")).toBeVisible();
  await field(page, "I live here").click();

  await button(page, "Invite People").click();
  const dialog = page.getByRole("dialog");
  await expect(field(dialog, "Message")).toHaveValue(/Ward 9, Ida County.*\/auth\?ref=\w+/s);
  await expect(button(dialog, "Remove")).toBeHidden();
  await fill(dialog, { Name: "Pat Lee" });
  await expect(button(dialog, "Send Invitations")).toBeDisabled();
  await fill(dialog, { Email: "pat@example.com" });
  await button(dialog, "Add row").click();
  await fill(dialog.getByRole("group").last(), { Name: "Sam Half", Phone: "712-555-0101" });
  await button(dialog, "Send Invitations").click();
  await expect(dialog.getByText("Add the e-mail to invite them at.")).toBeVisible();
  await fill(dialog.getByRole("group").last(), { Email: "sam@example.com" });
  await button(dialog, "Send Invitations").click();

  await expect(page.getByText("Contacts saved!", { exact: true })).toBeVisible();
  await expect(stat(page, "Your Introductions")).toHaveText("2");
  await expect(stat(page, "Total People Added")).toHaveText("2");
  await expect(stat(page, "Total Invites Sent")).toHaveText("0");

  await button(page, "Edit Sam Half").click();
  await field(page, "Share with the precinct captain").uncheck();
  await button(page, "Save").click();
  await expect.poll(account.contacts).toMatchObject([
    { contact_name: "Pat Lee", is_personal: true, is_shared_with_captain: true },
    { contact_name: "Sam Half", is_personal: true, is_shared_with_captain: false },
  ]);
  expect(await server.api(`/rest/v1/invitations?invited_by=eq.${account.id}`)).toHaveLength(2);
  expect(await server.api(`/rest/v1/activists?user_id=eq.${account.id}`)).toMatchObject([
    { precinct_id: precinct.id },
  ]);
});

test("an application waits on the phone, and staff decline, approve, revoke and appoint", async ({
  phone,
  newPhone,
  signal,
  server,
  account,
  precinct,
  neighbor: _,
}) => {
  await account.changeProfile({ email_verified: true, first_name: "O'Dell", last_name: "Keen" });
  await account.changeProfile({ email_verified_at: daysAgo(1) });
  const page = await phone.open(precinct.path);
  await signIn(page, account);
  const afterSync = async () => {
    await syncNow(page);
    await page.goBack();
  };
  async function apply() {
    await button(page, "Apply to Manage").click();
    await button(page, "Submit Application").click();
    await expect(page.getByText("Please fill out all required fields.")).toBeVisible();
    await fill(page, { "Motivation *": "I live here.", "Experience *": "None yet." });
    await button(page, "Submit Application").click();
  }

  signal.become("none");
  await apply();
  await expect(page.getByText(/Application pending.*saved on this phone/)).toBeVisible();
  signal.become("good");
  await afterSync();
  await expect(page.getByText(/Application pending.*Staff have had it/)).toBeVisible();
  await expect(contactRows(page)).toHaveCount(0);

  const director = await newAccount(server);
  await director.changeProfile({ role: "staff" });
  const desk = await newPhone({}, server.url).open("/admin/organizing");
  await signIn(desk, director);
  await expect(desk.getByRole("article", { name: "Application of O'Dell Keen" })).toBeVisible();
  await desk.getByRole("link", { name: "Ward 9, Ida County" }).click();
  await expect(contactRows(desk)).toHaveCount(4);
  await field(desk, "A note for them, if you decline").fill("Tell us more.");
  await button(desk, "Decline").click();
  await expect(button(desk, "Decline")).toBeHidden();
  await afterSync();
  await expect(page.getByText(/Application declined.*Tell us more\./)).toBeVisible();

  await apply();
  await expect(page.getByText(/Staff have had it/)).toBeVisible();
  await desk.reload();
  await button(desk, "Approve").click();
  await expect(button(desk, "Revoke O'Dell Keen")).toBeVisible();
  await afterSync();
  await expect(contactRows(page)).toHaveCount(3);

  await button(desk, "Revoke O'Dell Keen").click();
  await button(desk, "Revoke").click();
  await expect(desk.getByText("This precinct has no captain.")).toBeVisible();
  await afterSync();
  await expect(page.getByText("You are no longer a captain here")).toBeVisible();
  await expect(contactRows(page)).toHaveCount(0);

  await button(desk, "Appoint a captain").click();
  await field(desk, "For all of Ida County").check();
  await field(desk, "Name or e-mail").fill(director.email);
  await button(desk, "Appoint Test Volunteer").click();
  await expect(desk.getByText("They must verify their e-mail address first.")).toBeVisible();
  await field(desk, "Name or e-mail").fill("keen o'd");
  await button(desk, "Appoint O'Dell Keen").click();
  await expect(desk.getByRole("list", { name: "Captains" })).toContainText("Whole county");
  await afterSync();
  await expect(page.getByText("County Captain")).toBeVisible();
  await server.api(`/rest/v1/precinct_captains?user_id=eq.${account.id}`, "DELETE");
});

test("staff edit anyone's contact while online, and are told when they are not", async ({
  phone,
  signal,
  account,
  precinct,
  neighbor,
}) => {
  await account.changeProfile({ role: "staff" });
  await neighbor.addContacts([
    { contact_name: "Flo Boxed", address: "P.O. Box 12, Ames IA 50010" },
  ]);
  const page = await phone.open(precinct.path);
  await signIn(page, account);
  await edit(page, "Di Private", { Name: "Di Renamed" });
  await expect
    .poll(neighbor.contacts)
    .toContainEqual(expect.objectContaining({ contact_name: "Di Renamed" }));
  await expect(syncStatus(page)).toContainText("All sent");
  await expect(contactRows(page).first()).toHaveText(/^Di Renamed(?!.*On this phone)/);

  await page.goto("/admin/manage/unplaced");
  await expect(page.getByRole("row", { name: "Flo Boxed" })).toContainText("PO box");

  signal.become("none");
  await page.goto(precinct.path);
  await expect(page.getByText("Failed to load contacts for this precinct")).toBeVisible();
  await expect(page.getByRole("tab", { name: "Settings" })).toBeVisible();
  await expect(contactRows(page)).toHaveCount(0);
});
