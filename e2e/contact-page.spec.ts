import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import {
  button,
  edit,
  field,
  fill,
  heading,
  reloadOnceStored,
  signIn,
  syncNow,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";
import { importVoters } from "./support/voters.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

const openTab = (page, name) => page.getByRole("tab", { name }).click();

const history = (page) => page.getByRole("list", { name: "Interaction History" }).locator("strong");

async function expectToast(page, title) {
  const toast = page
    .getByRole("region", { name: /Notifications/ })
    .locator("li", { hasText: title });
  await toast.getByRole("button").click();
}

async function openContact(newPhone, account) {
  const [id, email] = [randomUUID(), `${randomUUID()}@example.com`];
  await account.changeProfile({ email_verified: true });
  await account.changeProfile({ email_verified_at: "2026-01-01" });
  await account.addContacts([
    { id, contact_name: "Mae Olsen", contact_email: email, contact_phone_number: "712-555-0142" },
  ]);
  const path = `/contact/${id}`;
  const page = await newPhone({ permissions: ["clipboard-read", "clipboard-write"] }).open(path);
  await signIn(page, account);
  return { page, path, email };
}

test("a friend joins by a text that got through before the phone could sync", async ({
  newPhone,
  signal,
  server,
  account,
}) => {
  const { page, path, email } = await openContact(newPhone, account);
  signal.become("none");
  await page.reload();
  await expect(heading(page, "Mae Olsen")).toBeVisible();
  // There is no dialler or mail app here to open.
  await page.evaluate(() =>
    addEventListener("click", (event) => {
      if (/^(tel|sms|mailto):/.test(event.target.closest("a")?.href)) event.preventDefault();
    }),
  );

  await expect(link(page, "Call")).toHaveAttribute("href", "tel:+17125550142");
  await link(page, "Call").click();
  await link(page, "Text").click();
  await link(page, "Email").click();
  await expectToast(page, "Email Draft Created");
  await button(page, "Share").click();
  await expectToast(page, "Link Copied!");
  const invitation = await page.evaluate(() => navigator.clipboard.readText());
  expect(invitation).toMatch(/\/invitation\?token=\w+&ref=\w+$/);
  expect(await link(page, "Text").getAttribute("href")).toContain(encodeURIComponent(invitation));

  await openTab(page, "Interaction History");
  const begun = [
    "Link Copied",
    "Email Draft Created",
    "Text Started",
    "Call Started",
    "Contact Added",
  ];
  await expect(history(page)).toHaveText(begun);
  await expectUsable(page);

  const { pathname, search } = new URL(invitation);
  const friend = await newPhone({ serviceWorkers: "block" }, server.url).open(pathname + search);
  await expect(heading(friend, "You're Invited!")).toBeVisible();
  await fill(friend, { "First name": "Mae", "Last name": "Olsen", Email: email });
  await fill(friend, { Password: "long enough", "Confirm password": "long enough" });
  await button(friend, "Create account").click();
  await expect(friend).toHaveURL(/\/welcome/);
  const [activist] = await server.api(`/rest/v1/activists?user_id=eq.${account.id}`);
  expect(await server.api(`/rest/v1/referrals?referrer_id=eq.${activist.id}`)).toHaveLength(1);
  expect(await account.contacts()).toMatchObject([{ status: "imported" }]);

  signal.become("good");
  await syncNow(page);
  await page.goto(path);
  await openTab(page, "Interaction History");
  await expect(history(page)).toHaveText(["Joined Campaign", ...begun]);
  await expect(button(page, "Share")).toBeHidden();
});

test("a contact is noted, sent an issue, marked, edited and deleted", async ({
  newPhone,
  signal,
  server,
  account,
}) => {
  const { page, path, email } = await openContact(newPhone, account);
  signal.become("none");
  await field(page, "Healthcare").check();
  await field(page, "Stance notes: Healthcare").fill("x".repeat(1001));
  await button(page, "Save Profile").click();
  await expect(page.getByText("The note is too long")).toBeVisible();
  await field(page, "Stance notes: Healthcare").fill("Her clinic closed");
  await field(page, "Engagement level").selectOption("High");
  await expectUsable(page);
  await reloadOnceStored(page, '"high"');
  await expect(field(page, "Stance notes: Healthcare")).toHaveValue("Her clinic closed");
  await button(page, "Save Profile").click();
  await expectToast(page, "Profile updated");

  await openTab(page, "Share Content");
  await button(page, "Share Issue").click();
  await expect(button(page, "Send")).toBeDisabled();
  await field(page, "Issue").selectOption({ index: 1 });
  await expectUsable(page);
  await button(page, "Send").click();
  await expectToast(page, "Issue queued for Mae Olsen");
  await button(page, "Share Quiz").click();
  await field(page, "Quiz").selectOption({ index: 1 });
  await field(page, "Personal message (optional)").fill("");
  await button(page, "Send").click();
  await expectToast(page, "Quiz queued for Mae Olsen");
  await openTab(page, "Interaction History");
  await expect(history(page)).toHaveText(["Quiz Queued", "Issue Queued", "Contact Added"]);

  signal.become("good");
  await syncNow(page);
  expect((await latestMail(server, email, /Care Close to Home/)).text).toContain("Hi Mae");
  expect((await latestMail(server, email, /quiz/)).text).toContain("See how you do!");
  expect(await account.contacts()).toMatchObject([{ engagement_level: "high" }]);

  await page.goto(path);
  await openTab(page, "Share Content");
  await button(page, "Share Issue").click();
  await field(page, "Issue").selectOption({ index: 2 });
  await button(page, "Send").click();
  await expectToast(page, "Issue shared with Mae Olsen!");
  await expect(page.getByText("Three issues or quizzes a week is the limit")).toBeVisible();
  await expect(button(page, "Share Issue")).toBeDisabled();

  const mae = await newAccount(server);
  const wordings = { email_wording: "Mail me", text_wording: "Text me" };
  for (const text_updates of [true, false]) {
    const choice = { ...wordings, email_updates: false, text_updates, phone: "712-555-0143" };
    await server.api("/rest/v1/rpc/set_message_preferences", "POST", choice, mae.token);
  }
  await page.goto(path);
  await expect(link(page, "Text")).toBeVisible();
  await edit(page, "Mae Olsen", { Phone: "712-555-0143" });
  await expect(page.getByText("Texts: Opted out")).toBeVisible();
  await expect(link(page, "Text")).toBeHidden();
  await expect(link(page, "Call")).toBeVisible();

  await field(page, "Do not contact").check();
  await button(page, "Save Profile").click();
  await expectToast(page, "Profile updated");
  await expect(link(page, "Call")).toBeHidden();
  await edit(page, "Mae Olsen", { Name: "Mae Berg" });
  await button(page, "Delete Mae Berg").click();
  await button(page, "Delete").click();
  await expect(page).toHaveURL(/\/dashboard\/contacts/);
  await page.goto(path);
  await expect(heading(page, "Contact not found")).toBeVisible();
});

test("a friend is found on the voter list, and their support is recorded with no signal", async ({
  newPhone,
  signal,
  server,
  account,
  precinct,
}) => {
  const first_name = `Kay${precinct.id.slice(0, 6)}`;
  const town = await importVoters(server, precinct, [
    { first_name, house_number: "2", birth_year: 1961 },
  ]);
  const name = `${first_name} Sample`;
  await account.changeProfile({ email_verified: true });
  await account.addContacts([{ contact_name: name, contact_phone_number: "712-555-0142" }]);
  const page = await newPhone().open("/dashboard/contacts");
  await signIn(page, account);
  await link(page, "Find a friend on the voter list").click();

  signal.become("none");
  await button(page, "Find them on the list").click();
  await expect(page.getByRole("alert")).toContainText("Could not look");
  signal.become("good");
  await button(page, "Find them on the list").click();
  await page.getByRole("button", { name: new RegExp(`^${name}, ${town}, \\d0s$`) }).click();
  await expectUsable(page);
  await button(page, "Confirm").click();
  await expectToast(page, `Confirmed ${name}`);

  signal.become("none");
  await button(page, "1: Strong support").click();
  await expectToast(page, "Support saved");
  await page.reload();
  await expect(button(page, "1: Strong support")).toHaveAttribute("aria-pressed", "true");
  await expectUsable(page);

  signal.become("good");
  await button(page, "Not them after all").click();
  await button(page, "Take it back").click();
  await expect(button(page, "Look again")).toBeVisible();
});
