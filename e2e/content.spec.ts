import { expect } from "@playwright/test";
import {
  button,
  field,
  heading,
  openStaffPage,
  reloadOnceStored,
  submitLogin,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

test("staff answer the press, add an article and publish a quiz", async ({
  phone,
  account,
  server,
}) => {
  await account.changeProfile({ role: "staff" });
  await server.api("/rest/v1/media_contacts", "POST", {
    name: "Rae Reporter",
    email: "rae@example.com",
    phone: "712-555-0134",
    subject: "Q&A",
    message: "<b>Free today?</b>",
  });
  const page = await phone.open("/admin/inbox");
  await submitLogin(page, account);
  const dialog = page.getByRole("dialog");
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  const row = (hasText: string) => page.getByRole("row").filter({ hasText });

  await field(page, "Kind").selectOption("Press inquiry");
  await expect(row("Rae Reporter")).toContainText(/2[34] h left/);
  await expectUsable(page);
  await row("Rae Reporter").getByRole("button").click();
  await expect(dialog).toContainText("<b>Free today?</b>");
  await expect(link("rae@example.com")).toHaveAttribute("href", /^mailto:rae@.*Re%3A%20Q%26A/);
  await expect(link("712-555-0134")).toHaveAttribute("href", "tel:+17125550134");
  await field(dialog, "Status").selectOption("Done");
  await field(dialog, "Owner").selectOption(account.id);
  await button(dialog, "Save").click();
  await expect(row("Rae Reporter")).toContainText(/Done\s*Test Volunteer/);

  await page.goto(`${new URL(page.url()).origin}/admin/news`);
  await button(page, "Add Article").click();
  await field(dialog, "Title").fill("A late story");
  await field(dialog, "URL").fill("javascript:alert(1)");
  await field(dialog, "Publication name").fill("The Ledger");
  await field(dialog, "Featured quote").fill("Well said.");
  await button(dialog, "Add Article").click();
  await expect(dialog).toContainText("starting with https://");
  await field(dialog, "URL").fill("https://news.example/late");
  await button(dialog, "Add Article").click();
  await expect(row("A late story")).toContainText("Shown");
  await expectUsable(page);

  // The dialog reads the article afresh, and must do so before the colleague's change.
  const reading = page.waitForResponse(/news_articles\?.*\bid=eq\./);
  await button(page, "Edit A late story").click();
  await reading;
  await field(dialog, "Featured quote").fill("My quote.");
  await server.api("/rest/v1/news_articles?title=eq.A late story", "PATCH", {
    featured_quote: "Their quote.",
    publication_name: "The Sun",
  });
  await button(dialog, "Save").click();
  await expect(dialog).toContainText("Failed to update article");
  await expect(dialog).toContainText("Saved now: Their quote.");
  await expect(field(dialog, "Featured quote")).toHaveValue("My quote.");
  await button(dialog, "Keep Mine").click();
  await button(dialog, "Save").click();
  await expect(dialog).toBeHidden();
  expect(await server.api("/rest/v1/news_articles?title=eq.A late story")).toMatchObject([
    { featured_quote: "My quote.", publication_name: "The Sun" },
  ]);
  await button(page, "Remove A late story").click();
  await button(dialog, "Remove").click();
  await expect(row("A late story")).toBeHidden();

  await openStaffPage(page, "Quizzes");
  await button(page, "New Quiz").click();
  await field(page, "Title").fill("Rivers");
  await field(page, "Question").fill("Which river is Iowa's eastern border?");
  await field(page, "Answer 1").fill("The Missouri");
  await field(page, "Answer 2").fill("The Mississippi");
  await button(page, "Save and Publish").click();
  await expect(page.getByText("Mark the correct answer.")).toBeVisible();
  await expectUsable(page);

  // The server stores it, and the reply is lost.
  await field(page, "Answer 2 is correct").check();
  await page.route("**/save_quiz", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, "Save Draft").click();
  await expect(page.getByText("Failed to save quiz")).toBeVisible();
  await field(page, "Title").fill("Iowa's rivers");
  await reloadOnceStored(page, "Iowa's rivers");
  await expect(field(page, "Title")).toHaveValue("Iowa's rivers");
  await button(page, "Save and Publish").click();
  await expect(heading(page, "Quizzes")).toBeVisible();
  await expect(row("ivers")).toContainText(["Published"]);
  await expect(row("ivers")).toHaveCount(1);

  await button(page, "Move Iowa's rivers up").click();
  await expect(page.getByRole("row").nth(-2)).toContainText("Iowa's rivers");
  await button(page, "Withdraw Iowa's rivers").click();
  await expect(row("ivers")).toContainText("Withdrawn");
});
