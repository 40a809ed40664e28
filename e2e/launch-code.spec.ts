import { expect } from "@playwright/test";
import { heading } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { signUpForDoors } from "./support/launch.ts";
import { linkIn } from "./support/mailbox.ts";
import { cutTurf } from "./support/turf.ts";

test.use({ serviceWorkers: "block" });

test("a turf's code outlasts signing up and an e-mail's link", async ({
  server,
  account,
  precinct,
  phone,
}) => {
  const { code } = await cutTurf(server, account, precinct);
  const scanner = await phone.open(`/doors?code=${code}`);
  await expect(heading(scanner, "Take a turf")).toBeVisible();
  const email = await signUpForDoors(scanner, "Vi");
  await expect(scanner.getByText("Verify your e-mail address first")).toBeVisible();
  await scanner.close();

  const fromMail = await phone.open(await linkIn(server, email));
  await expect(fromMail.getByText(/^Turf 1, .* is yours.$/)).toBeVisible();
});
