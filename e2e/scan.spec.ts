import { expect } from "@playwright/test";
import { button, goTo } from "./support/actions.ts";
import { holdUpQrCode } from "./support/camera.ts";
import { test } from "./support/fixtures.ts";
import { cutTurf } from "./support/turf.ts";

test("a turf is taken by its QR code, with the reader from the phone's own cache", async ({
  app,
  server,
  signal,
  account,
  precinct,
}) => {
  const turf = await cutTurf(server, account, precinct);
  const dialog = app.getByRole("dialog");
  await goTo(app, "Doors");
  await app.getByRole("link", { name: "Enter a turf code" }).click();
  signal.become("none");

  for (const [name, words] of [
    ["NotFoundError", "No camera could be used"],
    ["NotAllowedError", "The camera is not allowed"],
  ]) {
    await app.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await button(app, "Scan").click();
    await expect(dialog).toContainText(words);
    await app.keyboard.press("Escape");
  }

  await holdUpQrCode(app, "https://example.com/menu");
  await button(app, "Scan").click();
  await expect(dialog).toContainText("That QR code is not a turf's or a launch's.");

  signal.become("good");
  await holdUpQrCode(app, `${signal.url}/doors?code=${turf.code}`);
  await expect(app.getByText(/^Turf 1, .* is yours.$/)).toBeVisible();
  await expect.poll(() => app.evaluate(() => globalThis.camera.active)).toBe(false);
});
