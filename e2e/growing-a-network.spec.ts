import { expect } from "@playwright/test";
import { button, contactRows, field, fill, goTo, signIn, syncNow } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { importFile } from "./support/import.ts";
import { linkIn, mailTo } from "./support/mailbox.ts";

const INVITED = ["Inés", "Jon", "Kai"];

test("a file imported offline becomes three e-mails, one member and a ripple", async ({
  server,
  account,
  phone,
  newPhone,
  signal,
}) => {
  const addressOf = (name) => `${name.slice(0, 2)}.${account.email}`.toLowerCase();
  await account.changeProfile({ email_verified: true });
  const page = await phone.open("/dashboard/contacts");
  await signIn(page, account);
  const score = page.getByRole("button", { name: /^Impact Score/ });
  const figure = (label) => page.locator("dl > div", { hasText: label }).locator("dd");
  const ticker = page.getByRole("region", { name: "Latest Patriots Joining" });

  async function catchUp() {
    await syncNow(page);
    await goTo(page, "Contacts");
  }

  await test.step("with no signal, import four and invite three", async () => {
    signal.become("none");
    const rows = [...INVITED, "Lou"].map((name) => `${name} Vos;${addressOf(name)}`);
    await importFile(page, ["Name;E-mail", ...rows].join("\r\n"));
    await expect(score).toHaveText("Impact Score 40");
    for (const name of INVITED) await field(page, `Select ${name} Vos`).check();
    await button(page, "Invite Selected (3)").click();
    await button(page, "Invite 3 contacts").click();
    await expect(contactRows(page).filter({ hasText: "Invitation queued" })).toHaveCount(3);
    await expect(score).toHaveText("Impact Score 70");
    expect(await account.contacts()).toEqual([]);
  });

  const links = await test.step("reconnect, and read the three e-mails", async () => {
    signal.become("good");
    await catchUp();
    const subject = /Test Volunteer invited you/;
    const paths = await Promise.all(
      INVITED.map((name) => linkIn(server, addressOf(name), subject)),
    );
    expect(new Set(paths).size).toBe(3);
    expect(await mailTo(server, addressOf("Lou"))).toEqual([]);
    return paths;
  });

  await test.step("one of them signs up from the link", async () => {
    const friend = await newPhone({ serviceWorkers: "block" }).open(links[0]);
    await expect(field(friend, "First name")).toHaveValue("Inés");
    const password = account.password;
    await fill(friend, { "Last name": "Vos", Password: password, "Confirm password": password });
    await friend.getByLabel(/^City/).fill("Sibley");
    await friend.getByLabel(/^Feature my first name/).check();
    await button(friend, "Create account").click();
    await expect(friend).toHaveURL("/welcome");

    await expect(async () => {
      await catchUp();
      await expect(page.getByRole("tab")).toHaveText(
        ["All (4)", "Added (1)", "Invited (2)", "Joined (1)"],
        { timeout: 2000 },
      );
    }).toPass();
    await expect(score).toHaveText("Impact Score 110");
    await expect(figure("Direct Invites")).toHaveText("3");
    await expect(figure("People Joined")).toHaveText("1");
    await expect(figure("Ripple Effect")).toHaveText("0");
    await expect(ticker).toContainText("Inés from Sibley");
  });

  await test.step("whoever she brings in is the supporter's ripple", async () => {
    const [{ user_id }] = await server.api(`/rest/v1/profiles?email=eq.${addressOf("Inés")}`);
    const [{ referral_code }] = await server.api(`/rest/v1/activists?user_id=eq.${user_id}`);
    await server.api("/auth/v1/signup", "POST", {
      email: addressOf("Mo"),
      password: account.password,
      data: { first_name: "Mo", ref: referral_code },
    });
    await catchUp();
    await expect(figure("Ripple Effect")).toHaveText("1");
    await expect(score).toHaveText("Impact Score 110");
  });
});
