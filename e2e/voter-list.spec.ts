import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { DAY } from "#domain/formats/dates.ts";
import { IOWA_HEADER, iowaLine } from "../tests/support/voter-lists.ts";
import { button, field, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

function csv(name: string, ...lines: string[]) {
  return { name, mimeType: "text/csv", buffer: Buffer.from(lines.join("\n")) };
}

test("staff import a list through an outage, match its precinct, and take back a file of ids", async ({
  phone,
  signal,
  account,
  precinct,
}) => {
  // Other tests share this server.
  const own = `${randomUUID().slice(0, 8)}0`;
  const voter = (number: number, fields = {}) =>
    iowaLine({ REGN_NUM: own + number, HOUSE_NUM: number, CITY: own, PRECINCT: own, ...fields });
  await account.changeProfile({ role: "staff" });
  const page = await phone.open("/admin/doors/list");
  await signInAndSync(page, account);
  const dialog = page.getByRole("dialog");
  let sent = "";
  page.on("request", (request) => {
    sent += request.postData() ?? "";
  });

  const header = IOWA_HEADER.replace("PRECINCT", "PLACE");
  const list = csv(
    "story.csv",
    header,
    voter(1),
    voter(2),
    voter(3, { STREET_NAME: "", STREET_TYPE: "" }),
  );
  await page.getByLabel("Voter list file").setInputFiles(list);
  await expect(page.getByRole("region", { name: "Other columns" })).toContainText("STATE · PLACE");
  await page.getByText("Change", { exact: true }).click();
  await field(page, "PLACE").selectOption("Precinct");
  await button(page, "Choose columns to keep").click();
  await page.getByRole("checkbox", { name: "STATE", exact: true }).check();
  const firstRow = page.getByRole("row", { name: "ADA SAMPLE 1 OAK ST" });
  await expect(firstRow).toContainText(/No Party.*Born 1961.*Mail to PO BOX 9.*STATE: IA/s);
  await expect(page.getByRole("region", { name: "What will change" })).toContainText(
    /New: 2.*Skipped: 1/s,
  );
  await expectUsable(page);

  signal.become("none");
  await button(page, "Import").click();
  await expect(page.getByRole("alert")).toContainText("The import has stopped");
  signal.become("good");
  await button(page, "Resume").click();
  await expect(page.getByText("2 added, 0 updated, 0 unchanged, 1 skipped")).toBeVisible();
  expect(sent).toContain("OAK ST");
  expect(sent).not.toContain("03/14/1961");

  const download = page.waitForEvent("download");
  await button(page, "Download report").first().click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(
    "4,Skipped,There is no street",
  );

  const label = page
    .getByRole("table", { name: "Precincts to match" })
    .getByRole("row", { name: own });
  await button(label, "Choose precinct").click();
  await field(dialog, "Precinct").selectOption(precinct.id);
  await button(dialog, "Save").click();
  await expect(dialog).toBeHidden();
  await expect(label).toBeHidden();

  const newer = csv("newer.csv", header, voter(2, { VOTERSTATUS: "Cancelled" }));
  await page.getByLabel("Voter list file").setInputFiles(newer);
  await button(page, "Import").click();
  await expect(page.getByText("0 skipped, 1 cancelled")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("checkbox", { name: "1 voter cancelled" })).toBeChecked();
  // Other tests' voters are missing from this file too.
  for (const county of await page.getByRole("checkbox", { name: "missing" }).all()) {
    await county.uncheck();
  }
  await button(page, "Remove 1 voter").click();
  await button(dialog, "Remove").click();
  await expect(page.getByText("Took 1 voter off the list.")).toBeVisible();
  await button(page.getByRole("table", { name: "Past removals" }), "Take back").click();
  await button(dialog, "Take back").click();
  await expect(page.getByText("Brought back 1 voter.")).toBeVisible();

  const mailed = new Date(Date.now() - 9 * DAY).toLocaleDateString("en-US");
  const absentee = csv(`${own}.csv`, "REGN_NUM,SENT_DATE,RECEIVE_DATE", `${own}1,${mailed},`);
  await page.getByLabel("File of ids").setInputFiles(absentee);
  await expect(dialog).toContainText("Sent1Returned0");
  await button(dialog, "Store ballots").click();
  await expect(page.getByText("Updated the ballots of 1 voter")).toBeVisible();
  await button(page.getByRole("row", { name: `${own}.csv` }), "Take back").click();
  await button(dialog, "Take back").click();
  await expect(page.getByText("changed the ballots of 1 voter.")).toBeVisible();
  await expectUsable(page);
});
