import { expect } from "@playwright/test";
import { DEMO_PASSWORD } from "#operations/demo/accounts.ts";
import { AT_NIGHT } from "../tests/support/hours.ts";
import {
  button,
  field,
  goTo,
  heading,
  signIn,
  storedText,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { ON_DISK, OWN_SERVER, serverFixture, test as shared } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

// A server of its own, since it is stopped, and since the demo's sheet can be called only once.
const test = shared.extend({ ...OWN_SERVER, demo: serverFixture("test") });

/** This machine has no dialer, so the links are noted and not followed. */
function noteHandOffs() {
  addEventListener("click", (event) => {
    const href = event.target.closest("a")?.href ?? "";
    if (event.defaultPrevented || !/^(tel|sms):/.test(href)) return;
    event.preventDefault();
    window.handedOff = href;
  });
}

test(
  "the demo captain calls through a sheet after a cold start with the server stopped",
  ON_DISK,
  async ({ demo, newPhone }) => {
    // It is midday for the campaign, whose hours are the ones that count.
    const phone = newPhone({ timezoneId: AT_NIGHT.PORCHLIGHT_TIME_ZONE }, demo.url);
    let page = await phone.open("/capture");
    const link = (name) => page.getByRole("link", { name, exact: true });
    const tap = (name) => button(page, name).click();
    const expectCall = (place) => expect(page.getByText(`Call ${place} of 12`)).toBeVisible();
    async function relaunch(path) {
      await phone.kill();
      page = await phone.open(path);
      await page.evaluate(noteHandOffs);
    }

    await signIn(page, { email: "captain@example.com", password: DEMO_PASSWORD });
    await goTo(page, "Today");
    await expect(page.getByRole("article").first()).toContainText("12 calls to make");
    await link("Start calling").click();
    await expect(page.getByText("Ready offline")).toBeVisible();
    await demo.stop();
    await relaunch("/calls");

    await test.step("one tap dials, one is No Answer, and a double tap is no more", async () => {
      await expect(page.getByRole("region", { name: "Script" })).toContainText("I'm Casey");
      await expectUsable(page);
      await link("Dial").click();
      expect(await page.evaluate(() => window.handedOff)).toMatch(/^tel:\+1\d{3}55501\d\d$/);
      await button(page, "No Answer").dblclick();
      await expectCall(2);
      await tap("Undo");
      await expectCall(1);
      await tap("No Answer");
      await expectCall(2);
    });

    await test.step("half a conversation outlasts a killed browser", async () => {
      await page
        .getByRole("button", { name: /^Talk with/ })
        .first()
        .click();
      await tap("1: Strong support");
      await field(page, "Note").fill("Mailing it Monday");
      await expect.poll(() => storedText(page)).toContain("Mailing it Monday");
      await relaunch("/calls");
      await expect(field(page, "Note")).toHaveValue("Mailing it Monday");
      await tap("Save");
      await expectCall(3);
    });

    let texted = "";
    await test.step("a text is recorded only once the caller says that it went", async () => {
      await tap("Text");
      await link("Open my messages").click();
      const handedOff = await page.evaluate(() => window.handedOff);
      expect(handedOff).toMatch(/^sms:\+1\d{10}\?&body=Hi%20/);
      texted = handedOff.match(/\+\d+/)[0];
      await tap("Yes, I sent it");
      await expect(button(page, "Text")).toBeHidden();
      await tap("Next call");
    });

    await test.step("the other results, and the end of the sheet", async () => {
      await tap("Other result");
      await tap("Call Back");
      await tap("10 AM tomorrow");
      await expectUsable(page);
      await tap("Save");
      await expectCall(5);
      await tap("Other result");
      await tap("Do Not Call");
      await tap("Save");
      for (let place = 6; place <= 12; place++) {
        await expectCall(place);
        await tap("No Answer");
      }
      await expect(heading(page, "This sheet is done")).toBeVisible();
      await tap("Take the next sheet");
      await expect(page.getByText("must be sent first")).toBeVisible();
    });

    await test.step("a door offers a call after Not Home", async () => {
      await goTo(page, "Doors");
      const offer = page.getByRole("status").getByRole("button", { name: /^Call / });
      // Not every household has a number.
      await expect(async () => {
        await tap("Not Home");
        await expect(offer).toBeVisible({ timeout: 2000 });
      }).toPass();
      await offer.click();
      await page.getByRole("link", { name: /^Dial / }).click();
      await tap("Left Message");
      await tap("Save");
      await expect(offer).toBeHidden();
    });

    await test.step("each result reaches the campaign once, and the next sheet follows", async () => {
      await demo.start();
      await syncNow(page);
      await expect(syncStatus(page)).toContainText("All sent");
      await page.goto("/calls/list");
      await expect(page.getByRole("list", { name: "Sheet" }).getByRole("listitem")).toContainText([
        "No Answer",
        "Conversation",
        "Texted",
        "Call back",
        "Do Not Call",
        ...Array(7).fill("No Answer"),
      ]);
      await link("Call").click();
      await tap("Take the next sheet");
      await expectCall(1);
      await link("Phone banks").click();
      await tap("Give this sheet back");
      await tap("Give it back");
      await expect(button(page, "Take a sheet")).toBeVisible();
    });

    await test.step("a reply to stop is recorded after its sheet has gone back", async () => {
      await field(page, "Their number").fill("712 555 0000");
      await tap("Stop calls and texts");
      await expect(page.getByText("on none of your sheets")).toBeVisible();
      await field(page, "Their number").fill(texted);
      await tap("Stop calls and texts");
      await expect(page.getByText(`${texted} is now marked for no calls or texts`)).toBeVisible();
    });
  },
);
