import { expect } from "@playwright/test";
import { button, field, goTo, heading, signIn, storedText, syncNow } from "./support/actions.ts";
import { ON_DISK, test } from "./support/fixtures.ts";
import { cutTurf } from "./support/turf.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ reducedMotion: "no-preference" });

test(
  "a turf is taken by its link, walked with no signal, and every result arrives once",
  ON_DISK,
  async ({ server, signal, phone, account, precinct }) => {
    const turf = await cutTurf(server, account, precinct);
    let page = await phone.open(`/doors?code=${turf.code}`);
    await page.getByRole("tab", { name: "Sign in" }).click();
    const link = (name) => page.getByRole("link", { name, exact: true });
    const person = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
    const expectDoor = (line) => expect(heading(page, line)).toBeVisible();

    await signIn(page, account);
    await expect(page.getByText(/^Turf 1, .* is yours.$/)).toBeVisible();
    await expect(page.getByText("Ready offline")).toBeVisible();
    signal.become("none");
    await goTo(page, "Add person");
    await field(page, "Name").fill("Half Typed");

    await test.step("P6: one of three answers, and the form outlasts a killed browser", async () => {
      await goTo(page, "Doors");
      await expectDoor("2 Elm St");
      await person("Al Sample").click();
      await button(page, "2: Leans our way").click();
      await field(page, "Note").fill("Ask about the school");
      await expect.poll(() => storedText(page)).toContain("Ask about the school");
      await phone.kill();
      page = await phone.open("/doors");
      await expect(field(page, "Note")).toHaveValue("Ask about the school");
      await expectUsable(page);
      await button(page, "Save").click();
      await expect(person("Al Sample")).toContainText("Leans our way");
      await expect(person("Ada Sample")).toHaveText("Ada Sample");
    });

    await test.step("it opens again as saved, and Back, Escape and Cancel ask first", async () => {
      await person("Al Sample").click();
      await expect(button(page, "2: Leans our way")).toHaveAttribute("aria-pressed", "true");
      await field(page, "Note").fill("Never mind");
      const waysOut = [
        () => page.goBack(),
        () => page.keyboard.press("Escape"),
        () => button(page, "Cancel").click(),
      ];
      for (const leave of waysOut) {
        await leave();
        await button(page, "Keep editing").click();
        await expect(field(page, "Note")).toBeEditable();
      }
      await field(page, "Note").fill("Ask about the school");
      await page.goBack();
      await expect(page.getByRole("dialog")).toBeHidden();
      await expectDoor("2 Elm St");
    });

    await test.step("signing them up comes back to the door", async () => {
      await link("Sign them up").click();
      await expect(field(page, "Name")).toHaveValue("Al Sample");
      await field(page, "Name").fill("Albert Sample");
      await expect(page.getByRole("group", { name: "Who is signing up?" })).toBeVisible();
      await expectUsable(page);
      await field(page, "Name").fill("Al Sample");
      await expect(page.getByText("The voter at 2 Elm St")).toBeVisible();
      await field(page, "Phone").fill("712-555-0134");
      await button(page, "Save").click();
      await expect(link("Signed up")).toBeVisible();
      await expect(link("Sign them up")).toBeHidden();
      await button(page, "Next door").click();
    });

    await test.step("P7: unit 2 comes before 10, a double tap marks one door, and Undo goes back", async () => {
      await expectDoor("4 Elm St #2");
      await button(page, "Not Home").dblclick({ delay: 100 });
      await expectDoor("4 Elm St #10");
      await button(page, "Not Home").click();
      await expectDoor("6 Elm St");
      await button(page, "Undo").click();
      await expectDoor("4 Elm St #10");
      await expect(page.getByText("2 of 4 doors")).toBeVisible();
      await expectUsable(page);
    });

    await test.step("a door that was added by mistake is removed", async () => {
      await link("List").click();
      await button(page, "Add a door").click();
      await button(page, "Add door").click();
      await expect(page.getByText("Enter the house number.")).toBeVisible();
      await field(page, "House number").fill("9");
      await button(page, "Add door").click();
      await button(page, "Remove door").click();
      await button(page, "Remove").click();
      await expectDoor("4 Elm St #10");
    });

    await test.step("a door is added and corrected, and the walk picks up where it was", async () => {
      await button(page, "Add a door").click();
      await field(page, "House number").fill("55");
      await button(page, "Add door").click();
      await button(page, "Change address").click();
      await field(page, "House number").fill("5");
      await button(page, "Save").click();
      await expectDoor("5 Elm St");
      await button(page, "Not Home").click();
      await expectDoor("4 Elm St #10");
    });

    await goTo(page, "Add person");
    await expect(field(page, "Name")).toHaveValue("Half Typed");
    signal.become("good");
    await syncNow(page);
    await expect
      .poll(async () => (await turf.board()).tally)
      .toMatchObject({ visits: 3, knocked: 3, canvassed: 1, support: [0, 1, 0, 0, 0] });
    expect(await account.contacts()).toMatchObject([
      { contact_name: "Al Sample", address: `2 Elm St, ${turf.city}`, precinct_id: precinct.id },
    ]);

    await turf.end();
    await syncNow(page);
    await goTo(page, "Doors");
    await expect(heading(page, /^Your time on Turf 1, .* has ended$/)).toBeVisible();
    expect(await storedText(page)).not.toContain("Amy Sample");
  },
);
