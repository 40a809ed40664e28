import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { button, contactRows, field, signIn, submitLogin } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test("a protected route sends a visitor to sign in, and back afterwards", async ({
  phone,
  account,
}) => {
  const page = await phone.open("/sync?from=poster");
  await expect(page).toHaveURL("/auth?from=%2Fsync%3Ffrom%3Dposter");
  await signIn(page, account);
  await expect(page).toHaveURL("/sync?from=poster");
});

test("a return path that leaves the site is ignored", async ({ phone, account }) => {
  const page = await phone.open("/auth?from=//example.com/capture");
  await signIn(page, account);
  await expect(page).toHaveURL("/dashboard/contacts");
});

test("a demo account signs in to its sample contacts", async ({ phone }) => {
  const page = await phone.open("/auth");
  await signIn(page, { email: "supporter@example.com", password: "porchlight-demo" });
  await expect(contactRows(page).first()).toContainText("(sample)");
});

test("a failed sign-in says why, and keeps what was typed", async ({ phone, signal, account }) => {
  const page = await phone.open("/auth");
  await button(page, "Sign in").click();
  await expect(page.getByText("Please fill in all fields")).toBeVisible();

  await submitLogin(page, { ...account, password: "wrong password" });
  await expect(page.getByRole("alert")).toHaveText("Invalid login credentials");

  signal.become("captive-portal");
  await submitLogin(page, account);
  await expect(page.getByRole("alert")).toContainText("There is no connection");
  await expect(field(page, "Email")).toHaveValue(account.email);
});

test("signing up checks the form, refuses a known address, and signs in", async ({
  phone,
  account,
}) => {
  const page = await phone.open("/auth");
  await page.getByRole("tab", { name: "Sign Up" }).click();
  await field(page, "First name").fill("Zoë");
  await field(page, "Last name").fill("Ng");
  await field(page, "Email").fill(account.email);
  await field(page, "Password").fill("short");
  await button(page, "Create account").click();
  await expect(field(page, "Password")).toHaveAccessibleDescription(
    "Password must be at least 6 characters long.",
  );

  await field(page, "Password").fill("long enough");
  await button(page, "Create account").click();
  await expect(page.getByRole("alert")).toHaveText(
    "An account with this email already exists. Please try logging in instead.",
  );

  await field(page, "Email").fill(`${randomUUID()}@example.com`);
  await button(page, "Create account").click();
  await expect(page.getByText("No contacts found.")).toBeVisible();
  await expect(button(page, "Account: ZN")).toBeVisible();
});
