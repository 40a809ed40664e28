import { expect } from "@playwright/test";
import {
  button,
  contactRows,
  edit,
  field,
  goTo,
  openThisPhone,
  signIn,
  signInAndSync,
  storedText,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { test, UNCACHED } from "./support/fixtures.ts";

const row = (contact_name, contact_email, contact_phone_number = null) => ({
  contact_name,
  contact_email,
  contact_phone_number,
  is_personal: false,
});

async function openContacts(newPhone, account, options = {}) {
  const page = await newPhone(options).open("/dashboard/contacts");
  await (options === UNCACHED ? signInAndSync : signIn)(page, account);
  return page;
}

test("contacts are searched, edited and deleted with no signal", async ({
  newPhone,
  signal,
  account,
}) => {
  await account.addContacts([
    row("José Ruiz", "jr@example.com"),
    row("Mae Olsen", "mae@example.com", "712-555-0142"),
  ]);
  const page = await openContacts(newPhone, account);
  signal.become("none");
  await page.reload();

  for (const [query, name] of [
    ["JOSE", "José"],
    ["mae@", "Mae"],
    ["555 0142", "Mae"],
    ["+1 712", "Mae"],
  ]) {
    await field(page, "Search").fill(query);
    await expect(contactRows(page)).toContainText([name]);
    await expect(contactRows(page)).toHaveCount(1);
  }
  await field(page, "Search").fill("nobody");
  await expect(page.getByText("No contacts found.")).toBeVisible();
  await field(page, "Search").clear();

  await edit(page, "José Ruiz", { Phone: "515-555-0199" });
  await page.getByRole("link", { name: "Mae Olsen" }).click();
  await page.getByRole("button", { name: /^Delete/ }).click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(contactRows(page)).toHaveText([/José Ruiz.*515-555-0199.*On this phone/]);

  signal.become("good");
  await syncNow(page);
  await expect.poll(account.contacts).toMatchObject([
    { contact_phone_number: "515-555-0199", archived_at: null },
    { contact_name: "Mae Olsen", archived_at: expect.any(String) },
  ]);
});

test("two phones' offline edits to different fields both survive", async ({
  newPhone,
  account,
}) => {
  await account.addContacts([row("Pat Lee", "pat@example.com")]);
  const phones = [
    await openContacts(newPhone, account, UNCACHED),
    await openContacts(newPhone, account, UNCACHED),
  ];
  for (const page of phones) await page.context().setOffline(true);
  await edit(phones[0], "Pat Lee", { Email: "lee@example.com" });
  await edit(phones[1], "Pat Lee", { Phone: "712-555-0100" });

  for (const page of phones) {
    await page.context().setOffline(false);
    await syncNow(page);
    await expect(syncStatus(page)).toContainText("All sent");
  }
  for (const page of phones) {
    await syncNow(page);
    await goTo(page, "Contacts");
    await expect(contactRows(page)).toHaveText([/lee@example.com712-555-0100.*Synced/]);
  }
});

test("a list of more than a thousand is counted and searched whole", async ({
  newPhone,
  account,
}) => {
  await account.addContacts(
    Array.from({ length: 2345 }, (_, index) => row(`Voter ${index}`, `v${index}@example.com`)),
  );
  const page = await openContacts(newPhone, account, UNCACHED);
  await expect(page.getByText("2,345 contacts")).toBeVisible();
  await button(page, "Show more (2,245 left)").click();
  await expect(contactRows(page)).toHaveCount(200);

  await field(page, "Search").fill("v23");
  await expect(page.getByText("56 of 2,345 contacts")).toBeVisible();
});

test("an unfinished edit opens again, and Escape asks before discarding it", async ({
  newPhone,
  account,
}) => {
  await account.addContacts([row("Pat Lee", "pat@example.com")]);
  const page = await openContacts(newPhone, account, UNCACHED);
  await openThisPhone(page);
  await goTo(page, "Contacts");
  await button(page, "Edit Pat Lee").click();
  await field(page, "Phone").fill("712-55");
  await page.goBack();

  await goTo(page, "Contacts");
  await expect(page.getByText("You left this edit unfinished.")).toBeVisible();
  await expect(field(page, "Phone")).toHaveValue("712-55");
  await page.keyboard.press("Escape");
  await button(page, "Discard").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect.poll(() => storedText(page)).not.toContain("712-55");
});
