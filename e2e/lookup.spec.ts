import { expect } from "@playwright/test";
import { matchAt } from "../tests/support/census.ts";
import { button, field, fill, heading, storedCount } from "./support/actions.ts";
import { test as shared, UNCACHED, WITH_GEOCODER } from "./support/fixtures.ts";
import { mapCanvas, shareOf } from "./support/map.ts";

const test = shared.extend(WITH_GEOCODER);

async function lookUp(page, address) {
  await fill(page, address);
  await button(page, "Find My Precinct").click();
}

test("a visitor gets a guess from their ZIP code, and a cause for each failure", async ({
  phone,
  signal,
}) => {
  const page = await phone.open("/precinct-lookup");
  const alert = page.getByRole("alert");
  await lookUp(page, {});
  await expect(alert).toHaveText(
    "Address Required. Please enter a street address to look up the precinct.",
  );
  await lookUp(page, { "Street address": "12 Oak St" });
  await expect(alert).toContainText(
    "This site does not look up street addresses. Enter your ZIP code",
  );
  await lookUp(page, { "ZIP code": "90210" });
  await expect(page.getByText("please contact the campaign")).toBeVisible();

  signal.become("none");
  await lookUp(page, { "ZIP code": "50010" });
  await expect(alert).toContainText(
    "An error occurred while looking up the address. Please try again.",
  );
  await expect(field(page, "Street address")).toHaveValue("12 Oak St");

  signal.become("good");
  await lookUp(page, {});
  await expect(heading(page, "Ames (sample)")).toBeVisible();
  await expect(page.getByText(/is a guess from the ZIP code 50010/)).toBeVisible();
  await expect.poll(() => shareOf(page, "selected")).toBeGreaterThan(0.005);
  expect(await storedCount(page, "chunks")).toBe(0);
});

test("with the geocoder on, an address is pinned, and one elsewhere gets only its districts", async ({
  newPhone,
  census,
  geocoded: server,
}) => {
  const page = await newPhone(UNCACHED, server.url).open("/precinct-lookup");
  census.reply = matchAt([-93.613, 42.0262]);
  await lookUp(page, { "Street address": "12 Oak St", City: "Ames" });
  await expect(heading(page, "Ames (sample)")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText([
    "District 4",
    "District 49",
    "District 25",
  ]);
  await expect(page.locator(".maplibregl-marker")).toBeInViewport();

  census.reply = matchAt([-91.5, 41.6]);
  await lookUp(page, { City: "Iowa City" });
  await expect(page.getByText("We found your districts, but no precinct")).toBeVisible();
  await expect(mapCanvas(page)).toBeHidden();
});
