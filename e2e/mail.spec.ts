import { expect } from "@playwright/test";
import { button, field, heading, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail, linkIn } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

test("someone newly verified is welcomed, and unsubscribes from that e-mail", async ({
  server,
  account,
  phone,
  signal,
}) => {
  const page = await phone.open("/capture");
  await signInAndSync(page, account);
  await account.changeProfile({ email_verified: true });
  await page.reload();
  await expect(page.getByText("Welcome email sent successfully!", { exact: true })).toBeVisible();
  await latestMail(server, account.email, /^Welcome/);

  await page.goto(`${server.url}/dev/mail?to=${account.email}`);
  await expectUsable(page);
  await page.getByRole("link", { name: /^Welcome/ }).click();
  const link = page.frameLocator("iframe").getByRole("link", { name: "Unsubscribe" });
  const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await expect(heading(opened, "Unsubscribe")).toBeVisible();
  await expectUsable(opened);

  const { origin, pathname, search } = new URL(opened.url());
  expect(origin).toBe(server.url);
  await opened.close();
  await page.goto(pathname + search);
  await expect(button(page, "Unsubscribe me")).toBeVisible();
  signal.become("none");
  await button(page, "Unsubscribe me").click();
  await expect(page.getByRole("alert")).toContainText("not confirmed");
  signal.become("good");
  await button(page, "Unsubscribe me").dblclick();
  await expect(heading(page, "You are unsubscribed")).toBeVisible();

  const contact_id = crypto.randomUUID();
  await account.addContacts([{ id: contact_id, contact_name: "Me", contact_email: account.email }]);
  async function share(): Promise<() => Promise<unknown>> {
    const invitation = { id: crypto.randomUUID(), contact_id, invited_by: account.id };
    await server.api("/rest/v1/invitations", "POST", {
      ...invitation,
      kind: "issue",
      issue_id: "energy",
      message: "Have a look",
    });
    return () => server.api(`/rest/v1/invitations?id=eq.${invitation.id}`);
  }
  await expect.poll(await share()).toMatchObject([{ status: "opted_out" }]);

  await button(page, "That was a mistake: undo it").click();
  await expect(heading(page, "You are no longer unsubscribed")).toBeVisible();
  await expect.poll(await share()).toMatchObject([{ status: "sent" }]);

  await button(page, "Unsubscribe me").click();
  await expect(heading(page, "You are unsubscribed")).toBeVisible();
  await page.goto("/blog");
  await field(page, "Email").fill(account.email);
  await button(page, "Subscribe").click();
  await expect(page.getByText("If you unsubscribed before").first()).toBeVisible();
  await page.goto(await linkIn(server, account.email, /again\?$/));
  await expect(heading(page, "Subscribe again")).toBeVisible();
  await page.goto("/account");
  await expect(field(page, "E-mail me")).not.toBeChecked();
  await page.goBack();
  await button(page, "Yes, e-mail me again").click();
  await expect(heading(page, "You are on the list")).toBeVisible();
  await page.goto("/account");
  await expect(field(page, "E-mail me")).toBeChecked();
});
