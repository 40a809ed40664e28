import { expect } from "@playwright/test";
import { button, field, openStaffPage, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail, mailTo } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

test("staff invite by text, send an announcement, see what became of both, and answer a reply", async ({
  server,
  account,
  phone,
  signal,
}) => {
  await account.changeProfile({ role: "staff", email_verified: true });
  await account.changeProfile({ email_verified_at: "2026-01-01" });
  const reader = "712-555-0189";
  const card = { first_name: "Pat", last_name: "Lee", email: "pat@example.com", phone: reader };
  await server.api("/rest/v1/business_card_contacts", "POST", { ...card, sms_consent: "Yes" });
  const page = await phone.open("/capture");
  await signInAndSync(page, account);
  const dialog = page.getByRole("dialog");

  await page.goto("/admin/manage/invitations");
  await field(page, "Send by").selectOption("Text");
  await field(page, "Phone").fill("712-555");
  await button(page, "Send Invitation").click();
  await expect(page.getByRole("alert")).toContainText("ten digits");
  await field(page, "Phone").fill("(712) 555-0188");
  await button(page, "Send Invitation").click();
  const invitation = page.getByRole("row", { name: /712-555-0188/ });
  await expect(invitation).toContainText("Works until");
  expect((await latestMail(server, "7125550188")).links[0]).toContain("invitation_code=");
  await button(invitation, "Revoke: 712-555-0188").click();
  await button(dialog, "Revoke").click();
  await expect(invitation).toContainText("Revoked");
  await expectUsable(page);

  await openStaffPage(page, "Announcements");
  await expect(field(page, "Send to")).toHaveValue("");
  await field(page, "Subject").fill("Caucus night");
  await field(page, "Send by").selectOption("Text");
  await field(page, "Text").fill("Doors open at six.");
  await button(page, "Preview and send").click();
  await expect(dialog).toContainText(/This sends \d+ text.*Doors open at six.*Paid for by/s);
  await expect(button(dialog, "Send now")).toBeEnabled();
  await expectUsable(page);
  signal.become("none");
  await button(dialog, "Send now").click();
  await expect(dialog).toContainText("Failed to send campaign announcement");
  signal.become("good");
  await button(dialog, "Send now").dblclick();
  await expect(page.getByRole("list", { name: "Past announcements" })).toContainText(
    "Caucus night",
  );
  await expect(field(page, "Subject")).toHaveValue("");
  await latestMail(server, reader);
  await expect(page.getByText(/^Campaign update (sent to|queued for) \d+ recipient/)).toBeVisible();

  await openStaffPage(page, "Messages");
  await field(page, "Address or number").fill(reader);
  await expect(page.getByRole("table").locator("tbody tr")).toHaveText([/Announcement.*Sent/]);
  expect(await mailTo(server, reader)).toHaveLength(1);
  await button(page, "Pause").click();
  await expect(page.getByText("Paused", { exact: true })).toBeVisible();
  await button(page, "Resume").click();
  await expect(page.getByText("Going out")).toBeVisible();
  await expectUsable(page);

  const search = { first_row: 0, row_count: 1, search: reader };
  const [text] = await server.api("/rest/v1/rpc/list_messages", "POST", search, account.token);
  const report = { message_id: text.id, fate: "returned", why: "Twilio 30034" };
  await server.api("/rest/v1/rpc/record_text_status", "POST", report);
  await openStaffPage(page, "Announcements");
  // The demo's other subscribers may still be waiting too.
  await expect(page.getByText(/Texts are paused, with [1-9]\d* messages? to go/)).toBeVisible();
  await expect(page.getByRole("list", { name: "Past announcements" })).toContainText("Held");
  await expectUsable(page);
  await button(page, "Resume texts").click();
  await expect(page.getByText("Texts are paused")).toBeHidden();
  await expect.poll(() => mailTo(server, reader)).toHaveLength(2);

  const reply = {
    event_id: "SM1",
    phone: reader,
    body: "Is there <b>parking</b>?",
    meaning: "other",
  };
  await server.api("/rest/v1/rpc/receive_text", "POST", reply);
  await page.goto("/admin/inbox?kind=reply&status=waiting");
  await page
    .getByRole("row", { name: /parking.*Unread/ })
    .getByRole("button")
    .click();
  await expect(dialog.getByRole("link", { name: "Pat Lee" })).toBeVisible();
  await expect(dialog).toContainText(/Doors open at six.*Is there <b>parking<\/b>/s);
  await expectUsable(page);
  await field(page, "Answer").fill("Behind the library.");
  signal.become("none");
  await button(dialog, "Send answer").click();
  await expect(dialog).toContainText("Failed to send the answer");
  signal.become("good");
  await page.reload();
  await expect(field(page, "Answer")).toHaveValue("Behind the library.");
  await button(dialog, "Send answer").dblclick();
  await expect(field(page, "Answer")).toHaveValue("");
  await expect(dialog.getByRole("listitem").last()).toContainText(/Behind the library.*Sent/);
  expect(await mailTo(server, reader)).toHaveLength(3);
  await button(dialog, "Mark as a request to stop").click();
  await button(page, "Stop texting").click();
  await expect(dialog).toContainText("This number has opted out of texts");
});
