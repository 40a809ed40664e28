import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import { button, field, heading, signInAndSync } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";
import { importVoters } from "./support/voters.ts";

test.use({ serviceWorkers: "block" });

const houses = (street: string, ...numbers: string[]) =>
  numbers.map((house_number) => ({ first_name: "Pat", house_number, street }));

test("a captain cuts across two precincts, and the captain of one sees only their own doors", async ({
  server,
  newPhone,
  account,
  precinct,
}) => {
  const id = randomUUID();
  const other = { id, pctid_txt: id, name: "Ward 10", county: precinct.county };
  await server.api("/rest/v1/precincts", "POST", other);
  const town = await importVoters(server, precinct, houses("Elm St", "2", "4", "6"));
  const otherTown = await importVoters(server, other, houses("Oak Ave", "1", "3"));
  const neighbor = await newAccount(server);
  await account.becomeCaptain(precinct.id);
  await account.becomeCaptain(other.id);
  await neighbor.becomeCaptain(other.id);

  const page = await newPhone().open(`/turf/${precinct.id}`);
  await signInAndSync(page, account);
  await page.getByRole("link", { name: "Across precincts" }).click();
  await expect(heading(page, "Turf across precincts")).toBeVisible();
  await button(page, "New round").click();
  await field(page, "Name").fill(town);
  await button(page, "Save round").click();
  await expect(heading(page, "5 doors are not on the map")).toBeVisible();
  await expect(page.getByText("The geocoder, which places doors, is off.")).toBeVisible();

  await field(page, "Town").selectOption(otherTown);
  await page.reload();
  await expect(heading(page, "2 doors in no turf")).toBeVisible();
  await field(page, "Town").selectOption("");
  await expect(heading(page, "5 doors in no turf")).toBeVisible();
  await button(page, "Cut 1 turf").click();

  const name = `Turf 1, ${town}: Elm St & Oak Ave`;
  await expect(page.getByRole("listitem", { name })).toContainText("In Ward 9, Ward 10");
  await button(page, `More for ${name}`).click();
  await page.getByRole("menuitem", { name: "Rename" }).click();
  await field(page, "Name").fill("By the park");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectUsable(page);

  const theirs = await newPhone().open(`/turf/${other.id}`);
  await signInAndSync(theirs, neighbor);
  const turf = theirs.getByRole("listitem", { name: "Turf 1, By the park" });
  await expect(turf).toContainText("0 of 2 doors knocked");
  await expect(turf.getByRole("button")).toHaveText(["Map"]);
});
