import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { button, field, openStaffPage, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";
import { visitToNewDoor } from "./support/visits.ts";

test.use({ serviceWorkers: "block" });

test("staff narrow the report, print and export it, and open the people behind a figure", async ({
  server,
  phone,
  account,
  precinct,
  signal,
}) => {
  const city = randomUUID().slice(0, 8);
  const at = (house_number) => ({ house_number, city, precinct_id: precinct.id });
  await server.api(`/rest/v1/precincts?id=eq.${precinct.id}`, "PATCH", { name: `=Ward ${city}` });
  const mutations = [
    ...visitToNewDoor(at("1"), { result: "canvassed", support: 1 }),
    ...visitToNewDoor(at("3"), { result: "not_home" }),
  ];
  await server.api("/rest/v1/rpc/sync_push", "POST", { mutations }, account.token);
  await account.changeProfile({ role: "staff" });

  // Other tests share this server, so the report is kept to this volunteer's work.
  const page = await phone.open("/admin");
  await signInAndSync(page, account);
  await page.goto(`/admin?volunteer_id=${account.id}&from=2026-02-30`);
  const link = (name) => page.getByRole("link", { name, exact: typeof name === "string" });
  await expect(page.getByText("“2026-02-30” is not a date")).toBeVisible();
  await expect(link("Remove Test Volunteer (volunteer)")).toBeVisible();
  await expect(link("Doors, today: 2")).toBeVisible();
  await expect(link("Conversations, in all: 1")).toBeVisible();
  await expectUsable(page);

  await test.step("a row narrows it, and the address keeps the place and the days", async () => {
    await link("Ida County").click();
    await expect(link("Remove Ida County")).toBeVisible();
    await field(page, "Days").selectOption("Yesterday");
    await page.reload();
    await expect(field(page, "Days")).toHaveValue("Yesterday");
    await expect(page.getByText("No doors on these days.")).toBeVisible();
    await field(page, "Days").selectOption("Other days…");
    await field(page, "First day").fill("2026-01-05");
    await field(page, "Last day").fill("2026-01-04");
    await button(page, "Show").click();
    await expect(page.getByText("The first day is after the last.")).toBeVisible();
    await field(page, "Last day").fill("");
    await button(page, "Show").click();
    await expect(field(page, "Days")).toHaveValue("From Jan 05, 2026");
    await expect(link(`Doors, =Ward ${city}: 2`)).toBeVisible();
  });

  await test.step("the file and the paper have the same rows", async () => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export CSV").click(),
    ]);
    const saved = await readFile(await file.path(), "utf8");
    expect(saved).toContain(`Precinct,'=Ward ${city},Ida County,2,0,1,`);

    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("row", { name: `=Ward ${city}, Ida County 2 0 1` })).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
  });

  await link("Doors, this week: 2").click();
  await expect(field(page, "Name")).toHaveValue(/^Doors, /);
  await page.goBack();
  await link("Show everything").click();
  await expect(page.getByText("Whole campaign · Counted")).toBeVisible();

  await test.step("with no signal the cause is said once, and one press loads everything", async () => {
    await openStaffPage(page, "Goals");
    signal.become("none");
    await link("See the report").click();
    await expect(page.getByText("These figures may be out of date.")).toBeVisible();
    await expect(button(page, "Try again")).toHaveCount(1);
    signal.become("good");
    await button(page, "Try again").click();
    await expect(button(page, "Try again")).toHaveCount(0);
  });
});
