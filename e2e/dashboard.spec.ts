import { expect } from "@playwright/test";
import { button, capture, contactRows, goTo, heading, syncNow } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ reducedMotion: "no-preference" });

test("the dashboard counts offline work at once, and shows who came by the referral link", async ({
  app,
  signal,
  server,
  account,
}) => {
  const score = app.getByRole("button", { name: /^Impact Score/ });
  const dialog = app.getByRole("dialog");
  const ticker = app.getByRole("region", { name: "Latest Patriots Joining" });

  async function chooseFromMenu(name: string) {
    await app.getByRole("button", { name: /^Account/ }).click();
    await app.getByRole("menuitem", { name }).click();
  }

  /** Gives the new member's own referral code. */
  async function join(first_name: string, ref: string): Promise<string> {
    const { user } = await server.api("/auth/v1/signup", "POST", {
      email: `${first_name}.${account.email}`,
      password: account.password,
      data: { first_name, city: "Ames", allow_name_featured: true, ref },
    });
    await server.api(`/rest/v1/profiles?user_id=eq.${user.id}`, "PATCH", { email_verified: true });
    const [{ referral_code }] = await server.api(`/rest/v1/activists?user_id=eq.${user.id}`);
    return referral_code;
  }

  signal.become("none");
  await capture(app, { Name: "Pat Doe", Email: "pat@example.com" });
  await goTo(app, "Contacts");
  await expect(app.getByText("Welcome, Test")).toBeVisible();
  await expect(score).toHaveText("Impact Score 10");
  await expect(contactRows(app)).toBeInViewport();
  await expectUsable(app);
  await score.click();
  await expect(dialog.getByRole("row", { name: "Contacts 10 each 1 10" })).toBeVisible();
  await expectUsable(app);
  await button(dialog, "Done").click();

  await chooseFromMenu("Complete Your Profile");
  await expect(app.getByRole("img", { name: "Profile 0% complete" })).toBeInViewport();
  await chooseFromMenu("My Badges");
  await expect(heading(app, "My Badges")).toBeInViewport();
  await expect(app.getByText("Earned:First Handshake")).toBeVisible();
  await button(app, "QR code").click();
  await expect(dialog.getByRole("img", { name: "QR code of your referral link" })).toBeVisible();
  await button(dialog, "Done").click();

  const link = new URL(await app.getByText("/auth?ref=").innerText());
  await join("Bo", await join("Ada", link.searchParams.get("ref")));
  signal.become("good");
  await syncNow(app);
  await app.emulateMedia({ reducedMotion: "reduce" });
  await goTo(app, "Contacts");
  await expect(score).toHaveText("Impact Score 10");
  await expect(app.getByRole("complementary", { name: "Your progress" })).toContainText(
    "Ripple Effect1",
  );
  await expect(ticker).toContainText("Bo from Ames");
  await button(ticker, "Play the ticker").click();
  await expect(ticker).toContainText("Ada from Ames");
  await button(ticker, "Pause the ticker").click();

  await app.setViewportSize({ width: 1280, height: 800 });
  await app.getByRole("link", { name: "Quizzes & Actions" }).click();
  await expect(app.getByRole("list", { name: "Your referrals" })).toHaveText(/^Ada.*Activated$/);
  await expectUsable(app);
});
