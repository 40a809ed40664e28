import { randomInt, randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { BY_DAY } from "../tests/support/hours.ts";
import { button, field, submitLogin } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

test("staff open a phone bank on a list, let a caller in, take back a sheet, close and reopen", async ({
  server,
  phone,
  account,
}) => {
  const rpc = (name, given) => server.api(`/rest/v1/rpc/${name}`, "POST", given, account.token);
  const [list_id, city, first] = [
    randomUUID(),
    randomUUID(),
    randomInt(3_192_000_000, 3_199_000_000),
  ];
  const people = [first, first + 1, first + 2, null].map((phone) => ({
    first_name: "Pat",
    last_name: randomUUID().slice(0, 8),
    email: `${randomUUID()}@example.com`,
    phone: phone && String(phone),
    city,
    source: "test",
  }));
  await server.api("/rest/v1/leads", "POST", people);
  await account.verify();
  await account.changeProfile({ role: "staff" });
  const page = await phone.open(`/admin/calls?list=${list_id}`);
  await rpc("save_list", { list_id, name: city.slice(0, 8), filter: { town: [city] } });
  // The dialog opens at once, and hides the sync status.
  await submitLogin(page, account);
  const dialog = page.getByRole("dialog");

  await expect(dialog).toContainText("4 people and 3 phone numbers");
  await expect(dialog).toContainText("1 person is left out");
  await field(dialog, "Numbers on a sheet").fill("500");
  await button(dialog, "Open").click();
  await expect(dialog).toContainText("Type a whole number from 5 to 50.");
  await field(dialog, "Numbers on a sheet").fill("10");
  await button(dialog, "Open").click();
  await expect(page.getByText("0 of 3 people done")).toBeVisible();
  const bank = page.url().split("/").at(-1);

  await button(page, "Make code").click();
  const code = await page.getByLabel("Phone bank code").textContent();
  await rpc("join_phone_bank", { code });
  await rpc("save_phone_bank", { bank: { id: bank, time_zone: BY_DAY.PORCHLIGHT_TIME_ZONE } });
  await rpc("take_call_sheet", { bank, sheet_id: randomUUID() });
  await page.reload();
  await expect(page.getByRole("table", { name: "Callers" })).toContainText("No calls yet");
  await expectUsable(page);
  await page.getByRole("button", { name: /Take back .* sheet/ }).click();
  await button(dialog, "Take back").click();
  await expect(page.getByText("Nobody has a sheet right now.")).toBeVisible();

  await button(page, "Close").click();
  await button(dialog, "Close phone bank").click();
  await button(page, "Reopen").click();
  await button(dialog, "Reopen").click();
  await expect(button(page, "Read the list again")).toBeEnabled();
  await expect(page.getByText("0 of 3 people done")).toBeVisible();
});
