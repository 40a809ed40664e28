import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import {
  button,
  field,
  openStaffPage,
  reloadOnceStored,
  signInAndSync,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";
import { visitToNewDoor } from "./support/visits.ts";

test.use({ serviceWorkers: "block" });

test("staff read and export results, lift a Do Not Walk, and settle a clash over the script", async ({
  server,
  phone,
  account,
  precinct,
}) => {
  const rpc = (name, given) => server.api(`/rest/v1/rpc/${name}`, "POST", given, account.token);
  const city = randomUUID().slice(0, 8);
  const at = (house_number) => ({ house_number, city, precinct_id: precinct.id });
  await server.api(`/rest/v1/precincts?id=eq.${precinct.id}`, "PATCH", { name: `Ward ${city}` });
  await rpc("sync_push", {
    mutations: [
      ...visitToNewDoor(at("1"), { result: "canvassed", support: 1, follow_ups: ["yard_sign"] }),
      ...visitToNewDoor(at("3"), { result: "do_not_walk" }),
    ],
  });
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin/doors");
  await signInAndSync(page, account);
  const dialog = page.getByRole("dialog");
  const row = page.getByRole("row").filter({ hasText: city });

  await expect(row).toContainText(/Ida County\s*2\s*1\s*50%\s*100%/);
  await expectUsable(page);
  await button(page, "Export CSV").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Export").click(),
  ]);
  const saved = await readFile(await file.path(), "utf8");
  expect(saved).toMatch(new RegExp(`^\ufeffREGN_NUM,VANID,.*,1 Quince Ln,${city},`, "s"));

  await button(page, "Export for VAN").click();
  await expect(dialog).toContainText("Past exports");
  await button(dialog, "Export").click();
  await expect(dialog).toContainText(
    /Left out: \d+ results of people who are not on the voter list/,
  );
  await button(dialog, "Done").click();

  await page.goto("/admin/doors/do-not-walk");
  await button(row, `Lift 3 Quince Ln, ${city}`).click();
  await button(dialog, "Lift").click();
  await expect(dialog).toBeHidden();
  await expect(row).toBeHidden();

  await openStaffPage(page, "Inbox");
  await expect(row).toContainText("Yard sign request");

  // Other tests share this server, so the sample script's own words stay as they are.
  await page.goto("/admin/doors/script");
  await page.getByRole("link", { name: "Door script" }).click();
  await button(page, "Add Question").click();
  await field(page, "Question").last().fill("Do you keep bees?");
  await field(page, "Choices, one on each line").last().fill("Many hives\nNo hives");
  // The draft shows before the latest version is read, and the colleague must save after that.
  const latestIsRead = page.waitForResponse(
    (reply) => reply.url().endsWith("/list_scripts") && reply.request().postDataJSON().take === 1,
  );
  await reloadOnceStored(page, "No hives");
  await latestIsRead;
  await expect(field(page, "Question").last()).toHaveValue("Do you keep bees?");

  const [{ version, opening, questions }] = await rpc("list_scripts", { take: 1 });
  await rpc("save_script", {
    content: { opening: `${opening} Thanks!`, questions },
    seen: version,
  });
  await button(page, "Save and Publish").click();
  await expect(page.getByText(`has saved version ${version + 1} since you began`)).toBeVisible();
  await expectUsable(page);
  await button(page, "Keep Mine").click();
  await button(page, "Save and Publish").click();
  await page.getByRole("tab", { name: "Versions" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "In use" })).toContainText(
    new RegExp(`Version ${version + 2}.*Do you keep bees`),
  );
});
