import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { button, field, heading, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";
import { importVoters } from "./support/voters.ts";

test.use({ serviceWorkers: "block" });

test("staff build a universe, keep it through a reload and an outage, and freeze it", async ({
  server,
  phone,
  signal,
  account,
  precinct,
}) => {
  // Other tests share this server.
  const county = `Own${precinct.id.slice(0, 8)}`;
  await server.api(`/rest/v1/precincts?id=eq.${precinct.id}`, "PATCH", { county });
  const aged = (years: number) => ({ birth_year: new Date().getFullYear() - years });
  const wanted = { party: "No Party", ...aged(30), votes: { "2024-11-05": "P" } };
  const elections = ["2024-11-05", "2022-11-08"].map((day) => ({ kind: "general", day }));
  const people = Object.entries({
    Ada: {},
    Bo: aged(44),
    Older: aged(47),
    Green: { party: "Green" },
    Steady: { votes: { "2024-11-05": "P", "2022-11-08": "A" } },
    Never: { votes: {} },
  }).map(([first_name, facts]) => ({ first_name, house_number: "1", ...wanted, ...facts }));
  await importVoters(server, { ...precinct, county }, people, elections);
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin/lists");
  await signInAndSync(page, account);
  const press = async (...names: string[]) => {
    for (const name of names) await button(page, name).click();
  };
  const counts = page.getByRole("region", { name: "Counts" }).getByRole("status").first();
  const conditions = page.getByRole("list", { name: "Conditions" }).getByRole("listitem");

  await page.getByRole("link", { name: "New List" }).click();
  await press("County");
  await expect(conditions).toContainText("Ignored until filled in");
  await press(county, "Party", "No Party", "Age");
  await expect(field(page, "From")).toBeFocused();
  for (const key of ["2", "5", "Tab", "4", "5"]) await page.keyboard.press(key);
  await press("Voted in", "2024 general", "Did not vote in", "2022 general", "Not yet contacted");
  await field(page, "Name").fill(county);
  await expect(counts).toHaveText("2 people, 1 door, 0 phones");

  await page.reload();
  await expect(conditions).toHaveText([
    `Live in ${county} County`,
    "Party is No Party",
    "Age is 25 to 45",
    "Voted in the 2024 general",
    "Did not vote in the 2022 general",
    "Have not been contacted",
  ]);
  const names = page.getByRole("table", { name: "Names" }).getByRole("link");
  await expect(names).toHaveText(["Ada Sample", "Bo Sample"]);
  await expectUsable(page);

  signal.become("none");
  await press("Save List");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  signal.become("good");
  await press("Save List");
  await expect(heading(page, county)).toBeVisible();

  await press("More");
  await page.getByRole("menuitem", { name: "Freeze" }).click();
  await press("Freeze");
  await expect(page.getByText("It holds the people who matched then")).toBeVisible();
  await expect(counts).toHaveText("2 people, 1 door, 0 phones");

  await press("Export");
  await page.getByRole("menuitem", { name: "Households" }).click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page.getByRole("dialog"), "Export").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toMatch(/^\ufeffAddressee,.*\r\n.* & .*\r\n$/);

  const listAddress = page.url();
  await page.getByRole("link", { name: "Cut Turf" }).click();
  await expect(field(page, "Name")).toHaveValue(county);
  await press("Save round");
  await expect(page.getByText(`The people on the list ${county}.`)).toBeVisible();
  await expect(heading(page, "1 door in no turf")).toBeVisible();

  await page.getByRole("link", { name: county, exact: true }).click();
  await expect(page).toHaveURL(listAddress);
  await page.getByRole("link", { name: "Write to Them" }).click();
  await field(page, "Subject").fill("Hello");
  await field(page, "E-mail").fill("Doors open at six.");
  await press("Preview and send");
  await expect(page.getByRole("dialog")).toContainText(`Nobody on “${county}” has agreed`);
});
