import { expect } from "@playwright/test";
import {
  button,
  contactRows,
  field,
  goTo,
  reloadOnceStored,
  signIn,
  signInAndSync,
  syncNow,
} from "./support/actions.ts";
import { test, UNCACHED } from "./support/fixtures.ts";
import { latestMail, mailTo } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

const address = () => `${crypto.randomUUID().slice(0, 8)}@example.com`;

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

const row = (contact_name: string, status: string, invited_at = null) => ({
  contact_name,
  contact_email: address(),
  status,
  invited_at,
});

test("friends are added and invited with no signal, and verifying sends the e-mails", async ({
  server,
  account,
  phone,
  signal,
}) => {
  const [ada, quick] = [address(), address()];
  await account.addContacts([row("Jo Joined", "joined")]);
  const page = await phone.open("/dashboard/contacts");
  await signIn(page, account);
  signal.become("none");

  const dialog = page.getByRole("dialog");
  await button(page, "Add/Import").click();
  await field(dialog, "First name").fill("Ada");
  await expect(button(dialog, "Add Contact")).toBeDisabled();
  await field(dialog, "Last name").fill("Berg");
  await field(dialog, "Email").fill("ada@nowhere");
  await button(dialog, "Add Contact").click();
  await expect(dialog.getByText("Invalid Information")).toBeVisible();
  await expectUsable(page);

  await reloadOnceStored(page, "ada@nowhere");
  await button(page, "Add/Import").click();
  await expect(field(dialog, "Last name")).toHaveValue("Berg");
  await field(dialog, "Email").fill(ada);
  await page.setViewportSize({ width: 390, height: 700 });
  await field(dialog, "State").selectOption("NE");
  await field(dialog, "ZIP code").fill("50010");
  await expect(dialog.getByText("but the address says Nebraska")).toBeInViewport({ ratio: 0.9 });
  await field(dialog, "ZIP code").clear();
  await button(dialog, "Add Contact").click();
  await expect(
    page.getByText("Ada Berg has been added to your network", { exact: true }),
  ).toBeVisible();

  await field(page, "Select All").check();
  await button(page, "Invite Selected (2)").click();
  await expect(dialog).toContainText("Left out: 1 contact already joined.");
  await expect(dialog).toContainText("Email Verification Required");
  await field(dialog, "Message").fill("<b>Pie</b> on Friday");
  await expectUsable(page);
  await button(dialog, "Invite 1 contact").click();
  await expect(dialog).toBeHidden();

  await field(page, "Quick e-mail invite").fill(quick);
  await button(page, "Send").click();
  await expect(contactRows(page)).toHaveText([/Invitation queued/, /Invitation queued/, /Joined/]);

  await expect(page.getByRole("link", { name: "Verify", exact: true })).toBeVisible();

  signal.become("good");
  await syncNow(page);
  await expect.poll(account.contacts).toHaveLength(3);
  expect(await mailTo(server, ada)).toEqual([]);

  await account.changeProfile({ email_verified: true });
  expect((await latestMail(server, ada)).text).toContain("> <b>Pie</b> on Friday");
  expect((await latestMail(server, quick)).text).toContain("Hello,");
  await expect(async () => {
    await syncNow(page);
    await goTo(page, "Contacts");
    await expect(page.getByRole("tab", { name: "Invited (2)" })).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(field(page, "Select Ada Berg")).toBeDisabled();
});

test("whoever was invited three days ago is suggested, and reminded", async ({
  server,
  account,
  newPhone,
}) => {
  const due = row("Dee Due", "invited", daysAgo(4));
  await account.addContacts([due, row("Nell New", "invited", daysAgo(1))]);
  await account.changeProfile({ email_verified: true });
  const page = await newPhone(UNCACHED).open("/dashboard/contacts");
  await signInAndSync(page, account);

  await page.getByText("Who to follow up with today (1)").click();
  const suggested = page.getByRole("list", { name: "To follow up with" }).getByRole("listitem");
  await expect(suggested).toHaveText([/Dee Due.*4 days ago.*Send Reminder/]);
  await expect(button(page, "Send Reminder to Nell New")).toHaveCount(0);

  await page.getByRole("tab", { name: "Invited (2)" }).click();
  await field(page, "Select All").check();
  await expectUsable(page);
  await button(page, "Invite Selected (2)").click();
  await expect(page.getByRole("dialog")).toContainText("1 contact invited or reminded in the last");
  await button(page, "Remind 1 contact").click();

  await expect(page.getByText("Reminder sent to 1 contact!", { exact: true })).toBeVisible();
  await latestMail(server, due.contact_email, /^A reminder/);
  await expect(suggested).toHaveCount(0);

  await test.step("coming back from a contact finds the same tab and search", async () => {
    await field(page, "Search").fill("Nell");
    await page.getByRole("link", { name: "Nell New" }).click();
    await page.getByRole("link", { name: "My Network" }).click();
    await expect(field(page, "Search")).toHaveValue("Nell");
    await expect(page.getByRole("tab", { selected: true })).toHaveText("Invited (1)");
  });

  await test.step("an invitation that the server holds back is not called sent", async () => {
    await account.addContacts([
      { ...row("Sam Spouse", "imported"), contact_email: due.contact_email },
    ]);
    await syncNow(page);
    await goTo(page, "Contacts");
    await button(page, "Invite Sam Spouse").click();
    await button(page, "Invite 1 contact").click();
    await expect(page.getByText("1 invitation not sent", { exact: true })).toBeVisible();
    await expect(page.getByText(/Invitations sent/)).toHaveCount(0);
  });
});
