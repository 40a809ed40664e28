import { expect } from "@playwright/test";
import { addDays, DAY, localDay } from "#domain/formats/dates.ts";
import { matchAt } from "../tests/support/census.ts";
import { newAccount } from "./support/account.ts";
import { button, field, fill, heading, openStaffPage, signInAndSync } from "./support/actions.ts";
import { test as shared, WITH_GEOCODER } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

// A server of its own: the election's day is everyone's.
const test = shared.extend(WITH_GEOCODER);

const csv = (name: string, ...lines: string[]) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(lines.join("\n")),
});

test("staff publish how to vote and work the board, and a voter reads it with no signal", async ({
  newPhone,
  census,
  geocoded: server,
}) => {
  const account = await newAccount(server);
  await account.changeProfile({ role: "staff" });
  const desk = await newPhone({ serviceWorkers: "block" }, server.url).open("/admin/voting/guide");
  await signInAndSync(desk, account);
  await button(desk, "Set election day").click();
  await field(desk, "Election day").fill(addDays(localDay(Date.now()), 10));
  await button(desk, "Use this day").click();
  await button(desk, "Suggest dates").click();
  await button(desk, "Save the dates").click();
  await expect(desk.getByText("The dates are published").first()).toBeVisible();
  await field(desk, "File of polling places").setInputFiles(
    csv(
      "places.csv",
      "County,Precinct,Polling place,Address",
      "Story,Ames (sample),Sample Hall,1 Oak St",
      "Story,Ames,Wrong Hall,2 Oak St",
    ),
  );
  await expect(desk.getByText("No precinct in Story is called “Ames”")).toBeVisible();
  await button(desk, "Publish").click();
  await expect(desk.getByText(/names a polling place for 1 of .* It was loaded/)).toBeVisible();
  await field(desk, "What to bring").fill("");
  await button(desk, "Save the words and links").click();
  await expect(desk.getByText("The words and links are published").first()).toBeVisible();
  await button(desk, "Suggest words").click();
  await expect(field(desk, "What to bring")).toHaveValue(/Bring an ID/);
  await expectUsable(desk);

  await openStaffPage(desk, "Election day");
  const figure = (name: string) => desk.getByRole("link", { name: `${name}: Whole district` });
  await expect(figure("voted")).toBeVisible();
  const left = Number.parseInt(await figure("left").innerText(), 10);
  await figure("left").click();
  await expect(
    desk.getByRole("region", { name: "Counts" }).getByRole("status").first(),
  ).toContainText(String(left));
  await desk.goBack();
  await desk.getByRole("link", { name: "Story County", exact: true }).click();
  await button(desk, "Make the next pass").click();
  await button(desk, "Cut turf").click();
  await expect(
    desk
      .getByRole("dialog")
      .getByText(/Pass of .*: Story County/)
      .first(),
  ).toBeAttached();

  await desk.goto("/admin/voting/board");
  const votedBefore = await figure("voted").textContent();
  const ids = Array.from({ length: 600 }, (_, at) => `SAMPLE-${at % 200}-${at % 3}`);
  await field(desk, "File of who has voted").setInputFiles(csv("noon.csv", "REGN_NUM", ...ids));
  await button(desk, "Mark them").click();
  await expect(desk.getByText(/The last file, noon.csv, was loaded today/)).toBeVisible();
  await expect(figure("voted")).not.toHaveText(votedBefore);
  await expectUsable(desk);

  const page = await newPhone({}, server.url).open("/vote");
  const hall = page.getByText("Sample Hall");
  await expect(page.getByText("Passed", { exact: true })).toHaveCount(2);
  // It was suggested, and not saved.
  await expect(page.getByText("Bring an ID")).toBeHidden();
  await page.getByRole("link", { name: "Find where to vote" }).click();
  await expect(field(page, "Your county")).toBeInViewport();
  await page.getByText("I don’t know my precinct").click();
  census.reply = matchAt([-93.613, 42.0262]);
  await fill(page, { "Street address": "12 Oak St", City: "Ames" });
  await button(page, "Find My Precinct").click();
  await expect(hall).toBeVisible();
  await expect(page.getByText("Story County Auditor")).toBeVisible();
  await expectUsable(page);
  census.reply = matchAt();
  await fill(page, { "Street address": "9 Elm St", "ZIP code": "50010" });
  await button(page, "Find My Precinct").click();
  await expect(page.getByText("we will not guess")).toBeVisible();
  await expect(hall).toBeHidden();

  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.stop();
  await page.reload();
  await expect(
    page.getByText(/cannot check for changes right now. This page is as of/),
  ).toBeVisible();
  await field(page, "Your county").selectOption("Story");
  await field(page, "Your precinct").selectOption({ label: "Ames (sample)" });
  await expect(hall).toBeVisible();

  await page.clock.setFixedTime(Date.now() + 12 * DAY);
  await page.reload();
  await expect(field(page, "Your county")).toBeVisible();
  await expect(heading(page, "How to vote")).toBeVisible();
  await expect(page.getByText(/Election Day is|Polls open|Your precinct$/)).toHaveCount(0);
});
