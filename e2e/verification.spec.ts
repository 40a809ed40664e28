import { expect } from "@playwright/test";
import { button, field, fill, heading, submitLogin, syncStatus } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail, mailTo } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

async function confirmation(server, { email }) {
  const { code, links } = await latestMail(server, email, /^Confirm/);
  const { pathname, search } = new URL(links[0]);
  return { code, link: pathname + search };
}

async function isVerified(server, { id }) {
  return (await server.api(`/rest/v1/profiles?user_id=eq.${id}`))[0].email_verified;
}

test("on the welcome page the digits open the cards, and a precinct is saved without them", async ({
  phone,
  server,
  account,
}) => {
  const page = await phone.open("/auth?from=/welcome");
  await submitLogin(page, account);
  await expect(heading(page, "Welcome, Test!")).toBeVisible();
  await expect(page.getByText("Please verify your email address before building")).toBeVisible();
  await expect(button(page, "Add contacts")).toBeDisabled();
  await expect(page.getByRole("button", { name: /^Resend in \d+s$/ })).toBeDisabled();
  await expectUsable(page);

  await fill(page, { "Street address": "12 Oak St", "ZIP code": "50010" });
  await button(page, "Find My Precinct").click();
  await button(page, "Save as My Precinct").click();
  await expect(page.getByText("Saved as your precinct.")).toBeVisible();
  expect(await server.api(`/rest/v1/activists?user_id=eq.${account.id}`)).toMatchObject([
    { address: "12 Oak St", zip_code: "50010", precinct_id: expect.any(String) },
  ]);

  const { code } = await confirmation(server, account);
  await field(page, "Code from the e-mail").fill(code === "000000" ? "000001" : "000000");
  await button(page, "Verify Email").click();
  await expect(page.getByText("That is not the code")).toBeVisible();
  await field(page, "Code from the e-mail").fill(` ${code} `);
  await button(page, "Verify Email").click();
  await page.getByRole("link", { name: "Add contacts" }).click();
  await expect(page).toHaveURL("/dashboard/contacts");
});

test("an expired link offers a new one, which verifies by itself for its signed-in owner", async ({
  phone,
  server,
  account,
}) => {
  const old = await confirmation(server, account);
  await account.changeProfile({ email_verification_sent_at: "2020-01-01T00:00:00Z" });
  const page = await phone.open("/auth?from=/email-confirmation");
  await submitLogin(page, account);
  await expect(button(page, "Sign Out")).toBeVisible();
  await expect(field(page, "Code from the e-mail")).toBeVisible();
  await expectUsable(page);

  await page.goto(old.link);
  await expect(heading(page, "Email Link Expired")).toBeVisible();
  await button(page, "Resend Confirmation Email").click();
  await expect(page.getByRole("button", { name: /^Resend in \d+s$/ })).toBeDisabled();
  await expectUsable(page);

  await expect.poll(() => mailTo(server, account.email)).toHaveLength(2);
  await page.goto((await confirmation(server, account)).link);
  await expect(heading(page, "Email Confirmed!")).toBeVisible();
  await expect(page).toHaveURL("/dashboard/contacts");
  await expect(syncStatus(page)).toBeVisible();

  await page.goto(old.link);
  await expect(heading(page, "Email Link Expired")).toBeVisible();
  await expect(page.getByText("is already confirmed")).toBeVisible();
});

test("a scanner that opens the link verifies nobody, and a person's press does", async ({
  phone,
  server,
  account,
}) => {
  const page = await phone.open((await confirmation(server, account)).link);
  await expect(button(page, "Confirm My Email")).toBeVisible();
  await expect(page).toHaveURL("/email-confirmed");
  await expectUsable(page);
  expect(await isVerified(server, account)).toBe(false);

  await page.reload();
  await button(page, "Confirm My Email").click();
  await expect(heading(page, "Email Confirmed!")).toBeVisible();
  expect(await isVerified(server, account)).toBe(true);

  await page.goto("/email-confirmed?error=access_denied&error_code=otp_expired");
  await button(page, "Resend Confirmation Email").click();
  await expect(page.getByRole("alert")).toContainText(
    "No email address found. Please try signing up again.",
  );
  await page.goto("/email-confirmation");
  await expect(page).toHaveURL("/auth");
});
