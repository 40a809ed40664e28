import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import { button, field, heading, openStaffPage, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail } from "./support/mailbox.ts";
import { Server } from "./support/server.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

const STATUSES = ["imported", "imported", "imported", "invited", "joined"];

test("a director takes an empty campaign to its first bulk invitations", async ({ newPhone }) => {
  test.setTimeout(240_000);
  const server = await Server.quickest();
  try {
    await server.start("--no-demo");
    const [director, supporter] = [await newAccount(server), await newAccount(server)];
    const page = await newPhone({ viewport: { width: 1280, height: 800 } }, server.url).open(
      "/admin",
    );
    const open = (name) => openStaffPage(page, name);
    const stat = (label) => page.locator("dl > div", { hasText: label }).locator("dd").first();
    const cells = (table) =>
      page.getByRole("table", { name: table }).locator("tbody tr").first().getByRole("cell");
    const dialog = page.getByRole("dialog");

    await test.step("only staff get in, and an empty campaign says so", async () => {
      await signInAndSync(page, director);
      await expect(page).toHaveURL("/dashboard/contacts");
      await director.changeProfile({ role: "staff", email_verified: true });
      await director.changeProfile({ email_verified_at: "2026-01-01" });
      await expect(async () => {
        await page.goto("/staff");
        await expect(heading(page, "Overview")).toBeVisible({ timeout: 2000 });
      }).toPass();
      await expect(stat("Conversion Rate")).toHaveText("0%");
      for (const words of ["Nothing is waiting for you.", "No precinct has contacts yet."]) {
        await expect(page.getByText(words)).toBeVisible();
      }
      await open("Analytics");
      await expect(page.getByText("Nobody has been added yet.")).toBeVisible();
      await expect(page.getByText("No event has been held yet.")).toBeVisible();
    });

    const [ames] = await server.api("/rest/v1/precincts?name=eq.Ames (sample)");
    await supporter.changeProfile({ email_verified: true });
    await supporter.addContacts(
      STATUSES.map((status, at) => ({
        contact_name: `Guest ${at}`,
        contact_email: `guest${at}@example.com`,
        precinct_id: ames.id,
        do_not_contact: at === 2,
        status,
      })),
    );

    await test.step("the figures follow the contacts", async () => {
      await open("Overview");
      await expect(stat("Conversion Rate")).toHaveText("20%");
      await expect(stat("Active Activists")).toHaveText("2");
      await expect(cells("Top Activists")).toHaveText(["5", "90"]);
      await expect(cells("Top Precincts")).toHaveText(["8", "New"]);
      await page.getByRole("tab", { name: "New contacts" }).click();
      await expect(page.getByText("5 new contacts in 30 days")).toBeVisible();
      await expectUsable(page);

      await open("Analytics");
      await expect(page.getByRole("list", { name: "Funnel" }).getByRole("listitem")).toHaveText([
        "Added 5",
        "Invited 2 40% of those added",
        "Joined 1 50% of those invited",
      ]);
      await expect(cells("Results by county")).toHaveText(["5", "2", "1", "20%"]);
      await field(page, "Color by").selectOption("Conversion rate");
      await expect(page.getByRole("list", { name: "Legend" })).toHaveText("0%Up to 20%");
      await expectUsable(page);

      await open("Precincts");
      await field(page, "Status").selectOption("Developing");
      await expect(cells("Precincts")).toHaveText([
        "0",
        "5",
        "2",
        "1",
        "20%",
        /\d/,
        "Developing",
        "View",
      ]);
      await field(page, "Select 1 precinct").check();
      await expectUsable(page);
      await button(page, "View Ames (sample), Story County").click();
      await expect(dialog.getByText("Not Contacted")).toHaveCount(3);
      await button(dialog, "Close").click();
    });

    await test.step("a campaign is made, sent and counted", async () => {
      await open("Organizing");
      await expect(page.getByText("1 precinct, 5 contacts")).toBeVisible();
      await button(page, "Create Campaign").click();
      await button(dialog, "Create Campaign").click();
      await expect(dialog.getByRole("alert")).toContainText("Please provide a campaign name");
      await field(dialog, "Campaign name").fill("Ames in spring");
      await field(dialog, "Message").fill("<b>Pie</b> at seven");
      await button(dialog, "Create Campaign").dblclick();

      const campaigns = page.getByRole("table", { name: "Campaigns" });
      await button(campaigns, "Send Invites").click();
      await expect(field(dialog, "Message")).toHaveValue("<b>Pie</b> at seven");
      await button(dialog, "Cancel").click();

      // The button beside Create Campaign sends the new campaign's words too.
      await button(page, "Send Invites").first().click();
      await expect(dialog.getByRole("list", { name: "Left out" })).toHaveText(
        "1 marked “do not contact”",
      );
      await expect(dialog.getByRole("region", { name: "Preview" })).toContainText(
        "<b>Pie</b> at seven",
      );
      await expectUsable(page);
      await button(dialog, "Send 2 e-mails").click();
      await expect(page.getByText("2 of 2 sent")).toBeVisible();
      await expect(page.getByText("Bulk Invites Sent", { exact: true })).toBeVisible();
      await expect(cells("Campaigns")).toHaveText(["5", "2", "0", "Active", /End/]);
      expect((await latestMail(server, "guest0@example.com")).text).toContain(
        "> <b>Pie</b> at seven",
      );
      await page.setViewportSize({ width: 390, height: 844 });
      await expectUsable(page);

      await button(campaigns, "End").click();
      await button(dialog, "End campaign").click();
      await expect(campaigns).toBeHidden();
      await open("Campaigns");
      await expect(cells("Campaigns")).toHaveText(["5", "2", "0", "Completed", "Reopen"]);

      await open("All contacts");
      await page.getByRole("button", { name: /^Details: Guest 1/ }).click();
      await expectUsable(page);
      await button(dialog, "Erase this person").click();
      await expect(dialog.getByRole("checkbox", { name: /^Guest 1/ })).toBeChecked();
      await button(dialog, "Close").click();
    });

    await test.step("with no connection it says so, and tries again", async () => {
      await page.context().setOffline(true);
      await open("Precincts");
      await expect(page.getByText("Failed to load precinct statistics.")).toBeVisible();
      await page.context().setOffline(false);
      await expect(page.getByText("Failed to load precinct statistics.")).toBeHidden();
    });
  } finally {
    await server.dispose();
  }
});
