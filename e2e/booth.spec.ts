import { expect } from "@playwright/test";
import { boothWording } from "#campaign/booth-wording.ts";
import {
  button,
  capture,
  field,
  fill,
  heading,
  storedText,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

const { en, es } = boothWording;
const PIN = "4071";

async function lock(page, choice, confirm) {
  await page.getByRole("button", { name: choice }).click();
  await fill(page, { PIN, "PIN again": PIN });
  await button(page, confirm).click();
}

async function tryPin(page, pin) {
  await field(page, "PIN").fill(pin);
  await button(page, "Unlock").click();
}

test("a locked booth works offline, shows nobody else, and each person reaches the server once", async ({
  app,
  phone,
  newPhone,
  signal,
  server,
  account,
}) => {
  signal.become("none");
  await capture(app, { Name: "Ada Berg", Email: "ada@example.com" });
  await field(app, "Name").fill("Half Typed");
  await app.getByRole("link", { name: "Contacts" }).click();
  const otherTab = await phone.open("/dashboard/contacts");
  await expect(otherTab.getByText("Ada Berg")).toBeVisible();

  await app.getByRole("link", { name: "Add person" }).click();
  await button(app, "Booth").click();
  await app.getByRole("dialog").getByRole("button", { name: "Choose an event" }).click();
  await button(app, "New event").click();
  await field(app, "Place").fill("Spencer fair");
  await button(app, "Create event").click();
  await app.getByRole("button", { name: /^QR code/ }).click();
  const link = await app.getByText("/booth?").innerText();
  await button(app.getByRole("dialog", { name: "Scan to sign up" }), "Close").click();
  await app.clock.install();
  await lock(app, /^Kiosk/, "Lock and start");
  await expect(heading(otherTab, en.title)).toBeVisible();
  await otherTab.close();

  await test.step("a stranger signs up in Spanish, and the sheet resets", async () => {
    await button(app, "Español").click();
    await fill(app, { Nombre: "Ana Ruiz", [es.email]: "ada@" });
    await field(app, es.agree.email).check();
    await button(app, es.submit).click();
    await expect(app.getByRole("alert")).toHaveText(es.problems.badEmail);
    await field(app, es.email).fill("ada@example.com");
    await expectUsable(app);
    await expect(app.locator("body")).not.toContainText("Ada Berg");
    await button(app, es.submit).dblclick();
    await expect(heading(app, es.thanks)).toBeVisible();
    await app.clock.fastForward(6000);
    await expect(field(app, "Name")).toHaveValue("");
  });

  await test.step("an abandoned form clears, and was never stored", async () => {
    await field(app, "Name").fill("Walked Away");
    await app.clock.fastForward(41_000);
    await expect(app.getByText(en.stillThere)).toBeVisible();
    await app.clock.fastForward(20_000);
    await expect(field(app, "Name")).toHaveValue("");
    expect(await storedText(app)).not.toContain("Walked Away");
  });

  await test.step("only the PIN leaves", async () => {
    const withoutHint = () => app.evaluate(() => localStorage.clear()).then(() => app.reload());
    for (const leave of [
      () => app.goBack(),
      () => app.reload(),
      () => app.goto("/about"),
      withoutHint,
    ]) {
      await leave();
      await expect(heading(app, en.title)).toBeVisible();
      await expect(app).toHaveURL(/\/capture$/);
    }
    await field(app, "Name").fill("Walked Away");
    await button(app, "Exit").click();
    await field(app, "PIN").fill("12");
    await app.clock.fastForward(61_000);
    await expect(field(app, "Name")).toHaveValue("");
    await expect(field(app, "PIN")).toHaveValue("12");
    await app.clock.fastForward(30_000);
    await expect(app.getByRole("dialog")).toBeHidden();

    await button(app, "Exit").click();
    await tryPin(app, "1234");
    await expect(app.getByRole("alert")).toHaveText(en.leave.problems.wrongPin);
    await tryPin(app, PIN);
    await expect(syncStatus(app)).toContainText("3 waiting");
    await expect(field(app, "Name")).toHaveValue("Half Typed");
  });

  await test.step("a helper sees neither the owner's draft nor their contacts", async () => {
    await button(app, "Booth").click();
    await lock(app, /^Lend/, "Lock and lend");
    await field(app, "Your name").fill("Dee Ray");
    await button(app, "Start").click();
    await expect(field(app, "Name")).toHaveValue("");
    await fill(app, { Name: "Bo Kirk", Email: "ada@example.com" });
    await expectUsable(app);
    await expect(app.locator("body")).not.toContainText(/Ada Berg|Ana Ruiz/);
    await capture(app, { Name: "Bo Kirk" });
    await expect(app.getByText("1 signed up")).toBeVisible();
  });

  await test.step("a half-typed sign-up comes back to its helper, and to no other", async () => {
    await field(app, "Name").fill("Di Moe");
    for (const [helper, typed] of [
      ["Eve", ""],
      ["dee ray", "Di Moe"],
    ]) {
      await button(app, "Next helper").click();
      await field(app, "Your name").fill(helper);
      await button(app, "Start").click();
      await expect(field(app, "Name")).toHaveValue(typed);
    }
  });

  const ownPhone = await newPhone({ serviceWorkers: "block" }, server.url).open(
    link.replace(signal.url, ""),
  );
  await ownPhone.route("**/booth-sign-up", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await fill(ownPhone, { Name: "Cy Lund", Phone: "712-555-0101" });
  await button(ownPhone, en.submit).click();
  await expect(ownPhone.getByRole("alert")).toHaveText(en.failures.noSignal);
  await ownPhone.reload();
  await fill(ownPhone, { Name: "Cy Lund", Phone: "712-555-0101" });
  await button(ownPhone, en.submit).click();
  await button(ownPhone, en.correct).click();
  await expect(field(ownPhone, "Name")).toHaveValue("Cy Lund");
  await field(ownPhone, "Phone").fill("712-555-0109");
  await button(ownPhone, en.submit).click();
  await expect(heading(ownPhone, en.thanks)).toBeVisible();

  signal.become("good");
  await app.evaluate(() => dispatchEvent(new Event("online")));
  const source = "Event: Fair Booth - Spencer fair";
  await expect
    .poll(account.contacts)
    .toMatchObject([
      { contact_name: "Ada Berg" },
      { contact_name: "Ana Ruiz", source, helper_name: null },
      { contact_name: "Bo Kirk", source, helper_name: "Dee Ray" },
      { contact_name: "Cy Lund", source, contact_phone_number: "712-555-0109" },
    ]);
  expect(await server.api(`/rest/v1/contact_consents?recorded_by=eq.${account.id}`)).toMatchObject([
    { channel: "email", wording: es.consent.email, given_where: `${source}, at the kiosk` },
  ]);

  await test.step("the owner finishes what the helper left, to the helper's credit", async () => {
    await button(app, "Exit").click();
    await tryPin(app, PIN);
    await app.getByRole("link", { name: "Review" }).click();
    await button(app, "Finish").click();
    await field(app, "Phone").fill("712-555-0102");
    await button(app, "Save").click();
    await expect(button(app, "Finish")).toBeHidden();
    await expect
      .poll(account.contacts)
      .toContainEqual(
        expect.objectContaining({ contact_name: "Di Moe", source, helper_name: "Dee Ray" }),
      );
  });
});
