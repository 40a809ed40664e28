import { expect } from "@playwright/test";
import { mondayOf } from "#domain/report/goals.ts";
import { newAccount } from "./support/account.ts";
import { button, field, reloadOnceStored, signInAndSync } from "./support/actions.ts";
import { test, UNCACHED } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use(UNCACHED);

test("staff spread a win number, keep what they typed through a reload and a colleague's save, and ask for the mail", async ({
  server,
  account,
  phone,
}) => {
  const colleague = await newAccount(server);
  for (const person of [account, colleague]) await person.changeProfile({ role: "staff" });
  const asColleague = (name: string, given = {}) =>
    server.api(`/rest/v1/rpc/${name}`, "POST", given, colleague.token);
  const page = await phone.open("/admin/goals");
  await signInAndSync(page, account);

  await field(page, "Votes needed to win").fill("1,001");
  await button(page, "Spread it").click();
  await expect(page.getByText("The shares add up to the win number.")).toBeVisible();
  const story = field(page, "Story’s share");
  const share = Number(await story.inputValue());
  await story.fill(String(share - 7));
  await reloadOnceStored(page, `"${share - 7}"`);
  await expect(page.getByText("7 of the win number are in no county’s share.")).toBeVisible();
  await expectUsable(page);
  await page.route("**/save_win_number", (route) => route.abort(), { times: 1 });
  await button(page, "Save the win number").click();
  await expect(page.getByText("Not saved.")).toBeInViewport();
  await button(page, "Save the win number").click();
  await expect(page.getByText("The win number is saved").first()).toBeVisible();

  await button(page, "Change the goals of The campaign").click();
  await field(page, "Doors").fill("lots");
  await button(page, "Save the goals").click();
  await expect(page.getByText("Give a whole number")).toBeVisible();
  await field(page, "Doors").fill("4321");
  const { today, weekly } = await asColleague("get_goals");
  const seen = weekly.at(-1).goals;
  await asColleague("save_weekly_goals", {
    from_week: mondayOf(today),
    goals: { ...seen, calls: 987 },
    seen,
  });
  await button(page, "Save the goals").click();
  await expect(page.getByText("Calls: 987.")).toBeVisible();
  await expectUsable(page);
  await button(page, "Keep Mine").click();
  await button(page, "Save the goals").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await asColleague("get_goals")).toMatchObject({
    win_number: 1001,
    shares: expect.arrayContaining([{ county: "Story", share: share - 7 }]),
    weekly: [...weekly, { goals: { doors: 4321, calls: 987 } }],
  });

  await page.getByRole("link", { name: "See the report" }).click();
  await page.getByLabel("E-mail me the report each night").check();
  await expect(page.getByText("It will not be sent until you verify your address.")).toBeVisible();
});
