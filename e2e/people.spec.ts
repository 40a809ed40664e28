import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import {
  button,
  capture,
  field,
  goTo,
  heading,
  openStaffPage,
  storedText,
  syncNow,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

async function sendLateContact(server, { email, password }) {
  const grant = await server.api("/auth/v1/token?grant_type=password", "POST", { email, password });
  const input = { id: randomUUID(), contact_name: "Late <b>Larry</b>", address: "1 Oak St" };
  const mutations = [{ id: randomUUID(), name: "contact.add", version: 1, input }];
  await server.api("/rest/v1/rpc/sync_push", "POST", { mutations }, grant.access_token);
}

test("staff deactivate someone, take their late work and read the log; a cleared phone says why", async ({
  app,
  server,
  signal,
  account,
}) => {
  const [leaver, heir] = [await newAccount(server), await newAccount(server)];
  await leaver.changeProfile({ first_name: "Lee", last_name: "Leaver" });
  await leaver.addContacts([{ contact_name: "Met Mary", address: "2 Oak St", is_personal: false }]);
  await heir.changeProfile({ first_name: "Hal", last_name: "Heir" });
  // Not by `changeProfile`, which would spare this browser its code.
  await server.api(`/rest/v1/profiles?user_id=eq.${account.id}`, "PATCH", { role: "staff" });
  await syncNow(app);
  await expect(app.getByRole("link", { name: "Get a code" })).toBeVisible();

  await app.goto("/admin/manage/accounts");
  await button(app, "E-mail me a code").click();
  const { code } = await latestMail(server, account.email, /sign-in code/);
  await app.reload();
  await field(app, "Code from the e-mail").fill(code);
  await expectUsable(app);
  await button(app, "Confirm").click();

  await field(app, "Search").fill(leaver.email);
  await expect(app.getByRole("table", { name: "Accounts" }).getByRole("rowheader")).toHaveCount(1);
  await expectUsable(app);
  const dialog = app.getByRole("dialog");
  await button(app, "Devices: Lee Leaver").click();
  await dialog.getByRole("button", { name: /^Sign out:/ }).click();
  await button(dialog, "Sign out").click();
  await expect(dialog).toContainText("No device is signed in.");
  await button(dialog, "Done").click();

  await button(app, "Deactivate: Lee Leaver").click();
  await field(dialog, "Or find someone else").fill(heir.email);
  await dialog.getByRole("radio", { name: /Hal Heir/ }).check();
  await button(dialog, "Deactivate").click();
  await expect(dialog.getByRole("alert")).toContainText("Hal Heir must verify");
  await expectUsable(app);

  await heir.changeProfile({ email_verified: true });
  await button(dialog, "Deactivate").click();
  await expect(button(app, "Reactivate: Lee Leaver")).toBeVisible();
  expect(await heir.contacts()).toMatchObject([{ contact_name: "Met Mary" }]);

  await sendLateContact(server, leaver);
  await app.reload();
  await button(app, "Review 1 contact from Lee Leaver").click();
  await expect(dialog.getByRole("link", { name: "Late <b>Larry</b>" })).toBeVisible();
  await button(dialog, "Take them").click();
  await expect(dialog).toBeHidden();
  expect(await account.contacts()).toMatchObject([{ archived_at: null }]);

  await openStaffPage(app, "Log");
  await field(app, "Show").selectOption("Deactivations");
  await expect(app.getByRole("table", { name: "Log" }).getByRole("rowheader")).toContainText([
    "Test Volunteer handed 1 contact from Lee Leaver to Test Volunteer.",
    "Lee Leaver synced after being deactivated, leaving 1 new contact held for staff.",
    "Test Volunteer deactivated Lee Leaver, and handed 1 contact to Hal Heir.",
  ]);
  await expectUsable(app);

  await account.changeProfile({ role: "activist" });
  await field(app, "Show").selectOption("Sign-ins");
  await expect(app).toHaveURL("/dashboard/contacts");

  await goTo(app, "Add person");
  signal.become("none");
  await capture(app, { Name: "Unsent Una", Email: "una@example.com" });
  await server.api(`/rest/v1/activists?user_id=eq.${account.id}`, "PATCH", { is_active: false });
  signal.become("good");
  await expect(heading(app, "Your account has been deactivated")).toBeVisible();
  expect(await storedText(app)).not.toMatch(/Larry|Unsent Una/);
  expect(await account.contacts()).toHaveLength(2);
  await expectUsable(app);
});
