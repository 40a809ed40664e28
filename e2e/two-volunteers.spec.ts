import { expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import {
  button,
  field,
  goTo,
  heading,
  signIn,
  signInAndSync,
  storedText,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";
import { importVoters } from "./support/voters.ts";

const along = (street, names) =>
  names.map((first_name, at) => ({ first_name, street, house_number: String(2 * at + 2) }));

const VOTERS = [
  ...along("Elm St", ["Ada", "Bo", "Cy", "Di", "Ed"]),
  ...along("Oak St", ["Olga", "Omar", "Opal", "Otis", "Owen"]),
];

async function newVolunteer(server, first_name) {
  const account = await newAccount(server);
  await account.changeProfile({ first_name });
  await account.verify();
  return account;
}

async function notHome(page, door) {
  await expect(heading(page, door)).toBeVisible();
  await button(page, "Not Home").click();
}

async function canvass(page, name, support) {
  await button(page, `${name} Sample`).click();
  await button(page, support).click();
  await button(page, "Save").click();
  await button(page, "Next door").click();
}

test("P8: a turf is cut, assigned and walked on two phones with no server, and each visit counts once", async ({
  server,
  newPhone,
  account,
  precinct,
}) => {
  await importVoters(server, precinct, VOTERS);
  await account.becomeCaptain(precinct.id);
  const [ann, ben] = [await newVolunteer(server, "Ann"), await newVolunteer(server, "Ben")];
  const [annsPhone, bensPhone] = [newPhone({}, server.url), newPhone({}, server.url)];
  const captain = await newPhone({ serviceWorkers: "block" }, server.url).open(
    `/turf/${precinct.id}`,
  );
  const dialog = captain.getByRole("dialog");
  const turf = (name) => captain.getByRole("listitem", { name: `${name},` });

  const code = await test.step("the captain cuts two turfs and gives one out twice", async () => {
    await signInAndSync(captain, account);
    await button(captain, "New round").click();
    await field(dialog, "Name").fill("Spring");
    await expect(dialog.getByText("10 people at 10 doors")).toBeVisible();
    await button(dialog, "Save round").click();
    await expect(dialog).toBeHidden();
    await field(captain, "Doors per turf").fill("5");
    await button(captain, "Cut 2 turfs").click();

    await button(turf("Turf 1"), "Assign").click();
    await field(dialog, "Name or e-mail").fill(ann.email);
    await button(dialog, "Assign Ann Volunteer").click();
    await expect(dialog.getByText("Assigned", { exact: true })).toBeVisible();
    await button(dialog, "Done").click();

    await button(turf("Turf 1"), "Code").click();
    await button(dialog, "Make code").click();
    const shown = await field(dialog, "Turf code").textContent();
    await button(dialog, "Done").click();
    return shown;
  });

  await test.step("each phone gets that turf, and not the other", async () => {
    const [anns, bens] = [await annsPhone.open("/capture"), await bensPhone.open("/doors")];
    await Promise.all([signIn(anns, ann), signIn(bens, ben)]);
    await goTo(anns, "Doors");
    await bens.getByRole("link", { name: "Enter a turf code" }).click();
    await field(bens, "Turf code").fill(code);
    await button(bens, "Take turf").click();
    for (const page of [anns, bens]) {
      await expect(page.getByText("Ready offline")).toBeVisible();
      expect(await storedText(page)).toContain("Ed Sample");
      expect(await storedText(page)).not.toContain("Oak St");
      await page.close();
    }
  });

  await server.stop();
  const [anns, bens] = [await annsPhone.open("/doors"), await bensPhone.open("/doors")];

  await test.step("both knock at the first two doors, and at one more each", async () => {
    async function annWalks() {
      await canvass(anns, "Ada", "2: Leans our way");
      await notHome(anns, "4 Elm St");
      await notHome(anns, "6 Elm St");
      await expect(anns.getByText("3 of 5 doors")).toBeVisible();
    }
    async function benWalks() {
      await notHome(bens, "2 Elm St");
      await notHome(bens, "4 Elm St");
      await expect(heading(bens, "6 Elm St")).toBeVisible();
      await button(bens, "Skip").click();
      await canvass(bens, "Di", "3: Undecided");
      await expect(bens.getByText("3 of 5 doors")).toBeVisible();
    }
    await Promise.all([annWalks(), benWalks()]);
  });

  await server.start();
  for (const page of [anns, bens, anns]) {
    await syncNow(page);
    await expect(syncStatus(page)).toContainText("All sent");
  }
  for (const page of [anns, bens]) {
    await goTo(page, "Doors");
    await expect(page.getByText("4 of 5 doors")).toBeVisible();
  }

  await button(captain, "Refresh").click();
  await expect(captain.getByRole("region", { name: "Totals" })).toHaveText(
    /^Doors knocked4 of 10People canvassed2Supporters1Visits recorded6$/,
  );
  await expect(turf("Turf 1")).toContainText("4 of 5 doors knocked");
  await expect(turf("Turf 1")).toContainText(/Ann Volunteer.*Ben Volunteer/);
  await expect(turf("Turf 2")).toContainText("0 of 5 doors knocked");
  await expectUsable(captain);
});
