import { expect } from "@playwright/test";
import { button, field, heading, signInAndSync, syncStatus } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { cutTurf } from "./support/turf.ts";
import { expectNoSidewaysScroll } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

/** Runs in the page: the focus is on screen, with nothing over it, and its words fit it. */
function isFocusInPlainSight(): boolean {
  const focused = document.activeElement;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const isClipped = focused.tagName === "BUTTON" && focused.scrollWidth > focused.clientWidth + 1;
  const isShown = focused.contains(onTop) || focused.closest("label")?.contains(onTop);
  return left >= 0 && right <= innerWidth && isShown && !isClipped;
}

/** Runs in the page. */
function wordsBrokenIn(element: Element): string[] {
  return [...element.querySelectorAll("button")].flatMap(({ firstChild }) =>
    [...firstChild.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(firstChild, index);
      range.setEnd(firstChild, index + word.length);
      return range.getClientRects().length > 1 ? word : [];
    }),
  );
}

async function tabTo(page, target) {
  await expect(target).toBeAttached();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
  await expect.poll(() => page.evaluate(isFocusInPlainSight), String(target)).toBe(true);
  await expectNoSidewaysScroll(page);
}

test("capture and the door screen work by keyboard alone, with text at 200%", async ({
  phone,
  server,
  account,
  precinct,
}) => {
  const turf = await cutTurf(server, account, precinct);
  const page = await phone.newTab();
  // The browser's own setting, which moves the breakpoints too.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.goto(`/doors?code=${turf.code}`);
  await page.getByRole("tab", { name: "Sign in" }).click();
  await signInAndSync(page, account);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
    "32px",
  );
  async function press(target, key = "Enter") {
    await tabTo(page, target);
    await expect(target).toBeEnabled();
    await page.keyboard.press(key);
  }
  async function type(label, text) {
    await tabTo(page, field(page, label));
    await page.keyboard.type(text);
  }

  await press(button(page, "Walk Turf 1"));
  await expect(heading(page, "2 Elm St")).toBeVisible();
  await press(page.getByRole("button", { name: /^Al Sample/ }));
  expect(await page.getByRole("group", { name: "Result" }).evaluate(wordsBrokenIn)).toEqual([]);
  await press(button(page, "2: Leans our way"), "Space");
  await type("Note", "Ask about the school");
  await press(button(page, "Save"));
  await press(button(page, "Next door"));
  await expect(button(page, "Not Home")).toBeEnabled();
  for (const name of ["Other result", "Skip"]) await tabTo(page, button(page, name));
  await press(button(page, "Not Home"));
  await tabTo(page, button(page, "Undo"));

  await press(
    page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Add person" }),
  );
  await type("Name", "Pat Lee");
  await type("Email", "pat@example.com");
  await press(page.getByRole("checkbox").first(), "Space");
  await press(button(page, "Save"));
  await expect(page.getByText("Saved Pat Lee", { exact: true })).toBeVisible();
  await expect(field(page, "Name")).toBeFocused();

  await expect(syncStatus(page)).toContainText("All sent");
  await expect.poll(account.contacts).toMatchObject([{ contact_name: "Pat Lee" }]);
  expect((await turf.board()).doors.filter(({ state }) => state !== "waiting")).toHaveLength(2);
});
