import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { button, field, fill, heading, syncStatus } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail, linkIn, mailTo } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

// With no worker, a page loads nothing ahead of need, and a test can answer for the server.
const VISITOR = { serviceWorkers: "block" };

const NAME = { "First name": "Zoë", "Last name": "Ng" };
const PASSWORDS = { Password: "long enough", "Confirm password": "long enough" };

const newAddress = () => `${randomUUID()}@example.com`;

const rowsOf = (server, table, email) => server.api(`/rest/v1/${table}?email=eq.${email}`);

const counter = (page, label) => page.locator("dl > div", { hasText: label }).locator("dd");

/** Waits for a toast, and clears it away from what is pressed next. */
async function expectToast(page, title, description = "") {
  const toast = page
    .getByRole("region", { name: /Notifications/ })
    .locator("li", { hasText: title });
  await expect(toast).toContainText(description);
  await toast.evaluateAll((all) => all.map((one) => one.querySelector("button").click()));
}

/** Follows the real e-mail's link to the dashboard, and gives the profile as the server has it. */
async function verify(page, server, email) {
  await page.goto(await linkIn(server, email, /Confirm your email/));
  await page.getByRole("link", { name: "Go to Dashboard" }).click();
  await expect(syncStatus(page)).toBeVisible();
  const [profile] = await rowsOf(server, "profiles", email);
  expect(profile.email_verified).toBe(true);
  return profile;
}

test("a signer's invitation waits for verification, and the friend joins by it", async ({
  newPhone,
  server,
}) => {
  const [email, friend] = [newAddress(), newAddress()];
  const phone = newPhone(VISITOR);
  const page = await phone.open("/issues/energy?lastName=Ng");
  await expect(page).toHaveURL("/issues/energy");

  await test.step("a reload corrects a signature, and the next visitor does not see or replace it", async () => {
    const tab = await phone.open("/issues/work?firstName=Al&lastName=Roe");
    await expect(field(tab, "Last name")).toHaveValue("Roe");
    const [typo, father, son] = [1, 2, 3].map(newAddress);
    async function signAs(Email) {
      await fill(tab, { "First name": "Al", "Last name": "Roe", Email });
      await button(tab, "Sign the Petition").click();
      await expect(heading(tab, "Create your account")).toBeVisible();
    }
    await signAs(typo);
    await tab.goto("/issues/work");
    await signAs(father);
    await button(tab, "Done. Let someone else sign").click();
    await expect(field(tab, "Last name")).toHaveValue("");
    await signAs(son);
    expect(await rowsOf(server, "issue_petitions", typo)).toEqual([]);
    expect(await rowsOf(server, "issue_petitions", father)).toHaveLength(1);
    expect(await tab.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
      "Roe",
    );
    await tab.close();
  });

  await test.step("sign", async () => {
    await button(page, "Sign the Petition").click();
    const complaint = page.locator("li", { hasText: "Missing Required Fields" });
    await expect(complaint).toContainText("required fields to join this campaign.");
    await fill(page, { ...NAME, Email: email, "ZIP (optional)": "50010" });
    await button(page, "Sign the Petition").dblclick();
    await expectToast(page, "Thank You!");
    expect(await complaint.count()).toBe(0);
    expect(await rowsOf(server, "issue_petitions", email)).toMatchObject([
      { issue_id: "energy", name: "Zoë Ng", zip_code: "50010", state: "IA", user_id: null },
    ]);
  });

  await test.step("choose a password", async () => {
    await fill(page, { Password: "short" });
    await button(page, "Create account").click();
    await expectToast(page, "Password Required", "a password with at least 6 characters.");
    await fill(page, { ...PASSWORDS, "Confirm password": "another" });
    await button(page, "Create account").click();
    await expectToast(page, "Passwords Don't Match", "Please make sure your passwords match.");
    await fill(page, PASSWORDS);
    await button(page, "Create account").click();
    await expectToast(page, "Welcome to the Campaign!");
    expect(await rowsOf(server, "leads", email)).toMatchObject([
      { source: "issue_petition_energy", status: "Account Created" },
    ]);
  });

  await test.step("invite", async () => {
    await expect(heading(page, "Help Us Grow This Movement!")).toBeVisible();
    await button(page, "Send Invites").click();
    await expectToast(page, "No Contacts", "Please add at least one contact to send invites.");
    await fill(page, { "Friend's name": "Sam Reed", "Friend's email": friend });
    await button(page, "Add Contact").click();
    await expectUsable(page);
    await page.route("**/send-issue-invites", (route) => route.abort(), { times: 1 });
    await button(page, "Send Invites").click();
    await expectToast(page, "Error", "There was an error sending invites. Please try again.");
    await button(page, "Send again").click();
    await expectToast(page, "Contacts saved!");
    await expect(counter(page, "Contacts Added")).toHaveText("1");
    await expect(counter(page, "Invites Sent")).toHaveText("0");
    await latestMail(server, email, /Confirm your email/);
    expect(await mailTo(server, friend)).toEqual([]);
    expect(JSON.stringify(await page.evaluate(() => dataLayer))).not.toMatch(/Zoë|Reed|example/);

    await page.getByRole("link", { name: "Continue to your welcome page" }).click();
    await expect(page).toHaveURL("/welcome");
    await verify(page, server, email);
  });

  await test.step("the friend joins, and the link is spent", async () => {
    const link = await linkIn(server, friend, /Zoë Ng invited you/);
    const friends = await newPhone(VISITOR).open(link);
    await expect(friends.getByText("Zoë Ng has invited you")).toBeVisible();
    await expect(field(friends, "Email")).toHaveValue(friend);
    await expectUsable(friends);
    await fill(friends, { "Last name": "Reed", Password: "long enough" });
    await button(friends, "Create account").click();
    await expectToast(friends, "Password Mismatch", "Passwords do not match.");
    await fill(friends, PASSWORDS);
    await button(friends, "Create account").click();
    await expect(friends).toHaveURL("/welcome");
    expect(await verify(friends, server, friend)).toMatchObject({ first_name: "Sam" });
    await friends.goto(link);
    await expect(friends).toHaveURL(/dashboard/);
  });

  await test.step("signed in, one tap signs another, and the counters are true", async () => {
    await page.goto("/issues/work");
    await expect(page.getByText("so one tap does it")).toBeVisible();
    await button(page, "Sign the Petition").click();
    await expect(counter(page, "Joined")).toHaveText("1");
    expect(await rowsOf(server, "issue_petitions", email)).toHaveLength(2);

    await fill(page, { "Friend's name": "Sam Reed", "Friend's email": friend });
    await button(page, "Add Contact").click();
    await fill(page, { "Friend's name": "Al Roe", "Friend's email": newAddress() });
    await button(page, "Send Invites").click();
    await expectToast(page, "Invites Sent!", "Successfully sent 1 invitation.");
    await expect(page.getByText("Sam Reed has already joined")).toBeVisible();

    await page.goto("/issues/energy");
    await expect(page.getByText("Thank you for signing")).toBeVisible();
    await expect(heading(page, "Help Us Grow This Movement!")).not.toBeFocused();
  });
});

test("a second step that is walked away from shows nothing to the next visitor", async ({
  newPhone,
  server,
}) => {
  const page = await newPhone(VISITOR).newTab();
  await page.clock.install();
  const secondStep = heading(page, "Create your account");
  const warning = page.getByText("Still there?");
  async function begin(path, action) {
    await page.goto(path);
    const Email = newAddress();
    await fill(page, { ...NAME, Email });
    await button(page, action).click();
    await expect(secondStep).toBeFocused();
    return Email;
  }
  async function expectBlank() {
    await expect(field(page, "Email")).toHaveValue("");
    await expect(secondStep).toBeHidden();
  }

  const typo = await begin("/issues/work", "Sign the Petition");
  await expect(page.getByText(/Choose a password for .•••@example\.com/)).toBeVisible();
  await page.clock.fastForward(100_000);
  await expect(warning).toBeInViewport();
  await button(page, "Wrong address? Change it").click();
  await expect(warning).toBeHidden();
  await expect(field(page, "Email")).toHaveValue("");
  await expect(field(page, "Last name")).toBeHidden();
  await button(page, "Keep it as it is").click();
  await button(page, "Wrong address? Change it").click();
  const corrected = `z${newAddress()}`;
  await fill(page, { Email: corrected });
  await button(page, "Sign the Petition").click();
  await expect(page.getByText("z•••@example.com")).toBeVisible();
  expect(await rowsOf(server, "leads", corrected)).toMatchObject([{ last_name: "Ng" }]);
  expect(await rowsOf(server, "issue_petitions", corrected)).toHaveLength(1);
  for (const table of ["leads", "issue_petitions"]) {
    expect(await rowsOf(server, table, typo)).toEqual([]);
  }
  await page.clock.fastForward(121_000);
  await expectBlank();

  await begin("/signup", "Continue");
  // As when the browser keeps the page for Back.
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await expectBlank();
});

test("/signup keeps one lead, as last typed, through reloads and corrections", async ({
  newPhone,
  server,
}) => {
  const [first, second, third, right] = [1, 2, 3, 4].map(newAddress);
  const name = { ...NAME, "Last name": randomUUID() };
  const leads = () => server.api(`/rest/v1/leads?last_name=eq.${name["Last name"]}`);
  const page = await newPhone(VISITOR).newTab();
  async function begin(Email, wantsTexts) {
    await page.goto("/signup");
    await fill(page, { ...name, Email, "Phone (optional)": "712-555-0188" });
    await field(page, "Send me text messages").setChecked(wantsTexts);
    await button(page, "Continue").click();
    await expect(heading(page, "Create your account")).toBeFocused();
  }

  await begin(first, true);
  await begin(second, true);
  await begin(second, false);
  expect(await leads()).toMatchObject([{ email: second, sms_consent: null }]);

  await fill(page, { Email: third, ...PASSWORDS });
  await button(page, "Create account").click();
  await button(page, "Wrong address? Change it").click();
  expect(await leads()).toMatchObject([{ email: third, status: "Account Created" }]);
  await fill(page, { "New e-mail": right, "Your password": PASSWORDS.Password });
  await expect(field(page, "Send updates to the new address")).toBeChecked();
  await button(page, "Change address").click();
  await expect(page.getByText(`Look for our e-mail to ${right}`)).toBeVisible();
  await verify(page, server, right);
  expect(await leads()).toMatchObject([{ email: right, sms_consent: null }]);
});

test("/signup keeps a referral, and outlasts no signal, a 429 and a lost reply", async ({
  newPhone,
  server,
  signal,
  account,
}) => {
  const email = newAddress();
  const [referrer] = await server.api(`/rest/v1/activists?user_id=eq.${account.id}`);
  const page = await newPhone(VISITOR).open(`/about?ref=${referrer.referral_code}`);
  await page.waitForFunction(() => window.dataLayer?.some(({ event }) => event === "page_view"));
  await page.goto(`/signup?source=get_updates&firstName=Zo%C3%AB&email=${email}&phone=7125550134`);
  await expect(page).toHaveURL("/signup?source=get_updates");
  await page.reload();
  await expect(field(page, "Email")).toHaveValue(email);
  await expectUsable(page);
  await button(page, "Continue").click();
  await expectToast(page, "Missing Required Fields", "your name and email to continue.");

  await fill(page, { "Last name": "Ng" });
  await field(page, "Send me text messages").check();
  for (const condition of ["none", "lost-replies"]) {
    signal.become(condition);
    await page.getByRole("button", { name: /^(Continue|Send again)$/ }).click();
    await expect(page.getByRole("alert")).toContainText("What you typed is still here");
  }
  signal.become("good");
  await button(page, "Send again").click();
  await expect(heading(page, "Create your account")).toBeFocused();
  expect(await rowsOf(server, "leads", email)).toMatchObject([
    { source: "get_updates", status: "New", sms_consent: expect.stringContaining("Reply STOP") },
  ]);

  await fill(page, { Password: "short" });
  await button(page, "Create account").click();
  await expectToast(page, "Password too short", "Password must be at least 6 characters long.");

  // The latest route answers first: a 429, and then a sign-up whose reply never arrives.
  const once = (answer) => page.route("**/auth/v1/signup*", answer, { times: 1 });
  await once((route) => route.fetch().then(() => route.abort()));
  await once((route) => route.fulfill({ status: 429, json: { msg: "Too many requests" } }));
  await fill(page, PASSWORDS);
  await button(page, "Create account").click();
  await expect(page.getByText("we are waiting for your turn")).toBeVisible();
  await button(page, "Send again").click();
  await expect(page).toHaveURL("/welcome");

  const { user_id, ...profile } = await verify(page, server, email);
  expect(profile).toMatchObject({ role: "activist", allow_name_featured: false });
  expect(await rowsOf(server, "leads", email)).toMatchObject([{ converted_to_user_id: user_id }]);
  expect(await server.api(`/rest/v1/referrals?referrer_id=eq.${referrer.id}`)).toMatchObject([
    { status: "activated" },
  ]);
});

test("/auth refuses a wrong code and a known address, and a staff code makes staff", async ({
  newPhone,
  server,
  account,
}) => {
  const email = newAddress();
  const role = { invited_role: "staff" };
  const [{ code }] = await server.api("/rest/v1/rpc/create_invitation_code", "POST", role);
  const page = await newPhone(VISITOR).open(`/auth?invitation_code=${code}`);
  await expect(field(page, "Invitation code (optional)")).toHaveValue(code);
  await expectUsable(page);
  await button(page, "Create account").click();
  await expect(page.getByText("Please fill in all fields")).toBeVisible();

  const known = { ...NAME, Email: account.email, Password: "long enough" };
  await fill(page, { ...known, "Invitation code (optional)": "WRONG" });
  await button(page, "Create account").click();
  await expect(page.getByRole("alert")).toHaveText("Invalid or expired invitation code");
  await fill(page, { "Invitation code (optional)": code });
  await button(page, "Create account").click();
  await expect(page.getByRole("alert")).toHaveText(
    "An account with this email already exists. Please try logging in instead.",
  );

  await fill(page, { Email: email });
  await button(page, "Create account").dblclick();
  await expect(page).toHaveURL("/welcome");
  await expect(page.getByRole("banner").locator('a[href="/admin"]').first()).toBeAttached();
  const profile = await verify(page, server, email);
  expect(profile).toMatchObject({ role: "staff", allow_name_featured: true });
  expect(await rowsOf(server, "leads", email)).toMatchObject([
    { source: "auth_page", status: "Account Created" },
  ]);

  await page.goto(`/auth?invitation_code=${code}`);
  await expect(page.getByText("An invitation code works only for a new account.")).toBeVisible();
});

test("onboarding turns away a bare link and a known address, and walks five steps", async ({
  newPhone,
  server,
  account,
}) => {
  const [email, friend] = [newAddress(), newAddress()];
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await newPhone({ ...VISITOR, permissions }).open("/onboarding?issueId=economy");
  await expect(page).toHaveURL("/issues");

  await page.goto(`/onboarding?issueId=economy&name=Al+Roe&email=${account.email}`);
  await fill(page, PASSWORDS);
  await button(page, "Create account").click();
  await expectToast(page, "Account Already Exists", "Please sign in instead.");
  await expect(page).toHaveURL("/auth");
  await expect(field(page, "Email")).toHaveValue(account.email);

  await page.goto(`/onboarding?issueId=economy&name=Ann+De+Jong&email=${email}&zipCode=50010`);
  await expect(page).toHaveURL("/onboarding?issueId=economy");
  await fill(page, PASSWORDS);
  await expectUsable(page);
  await button(page, "Create account").click();
  await expectToast(page, "Welcome to the Movement!");

  const { code } = await latestMail(server, email, /Confirm your email/);
  await field(page, "Code from the e-mail").fill(code);
  await button(page, "Verify Email").click();
  await expect(page.getByText("Your e-mail address is verified.")).toBeVisible();
  await button(page, "Continue").click();

  await fill(page, { "Friend's name": "Sam Reed", "Friend's email": friend });
  await button(page, "Send Invites").click();
  await expectToast(page, "Invites Sent!");
  expect((await latestMail(server, friend)).text).toContain(
    "I just joined a campaign for A Main Street Economy and thought you might be interested.",
  );
  await button(page, "Continue").click();

  await expect(button(page, "Copy")).toBeVisible();
  await expectUsable(page);
  await button(page, "Copy").click();
  await expectToast(page, "Copied!");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/auth\?ref=\w+$/);
  await button(page, "Continue").click();

  await page.getByRole("link", { name: "Go to Dashboard" }).click();
  await expect(button(page, "Account: AD")).toBeVisible();
  expect(await rowsOf(server, "profiles", email)).toMatchObject([{ last_name: "De Jong" }]);
});

test("an invitation that is missing, unknown or out of reach says which", async ({ newPhone }) => {
  const page = await newPhone(VISITOR).open("/invitation");
  await expect(heading(page, "Invalid Invitation")).toBeVisible();

  await page.route("**/get_invitation", (route) => route.abort());
  await page.goto("/invitation?token=unknown");
  await expect(page.getByRole("alert")).toHaveText("Failed to load invitation details.");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(page.getByText("This invitation link is invalid or has expired.")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Join the Campaign" }).click();
  await expect(page).toHaveURL("/signup");
});
