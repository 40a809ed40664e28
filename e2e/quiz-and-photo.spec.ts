import { expect } from "@playwright/test";
import { starterQuizzes } from "#campaign/quizzes.ts";
import {
  button,
  fill,
  heading,
  logOut,
  submitLogin,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { cameraPhoto, halfRedPicture, lookAt } from "./support/camera.ts";
import { test } from "./support/fixtures.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ reducedMotion: "no-preference" });

test("a linked quiz is failed, reviewed and passed with no signal, and marked again later", async ({
  app,
  signal,
  server,
  account,
}) => {
  const [{ title, questions }] = starterQuizzes;
  const [{ id }] = await server.api("/rest/v1/quizzes?position=eq.1");
  const dialog = app.getByRole("dialog");

  async function answer(mistakes: number) {
    for (const [index, { options, answer }] of questions.entries()) {
      await expect(dialog).toContainText(`Question ${index + 1} of 5`);
      const wrong = options.find((option) => option !== answer);
      await button(dialog, index < mistakes ? wrong : answer).dblclick();
    }
    await expect(dialog).toContainText(`You answered ${5 - mistakes}/5 correctly.`);
  }

  signal.become("none");
  await app.goto(`/dashboard/actions?quiz=${id}`);
  await expect(heading(dialog, title)).toBeVisible();
  await expectUsable(app);
  await answer(2);
  await expect(dialog).toContainText("Get 4 of 5 right to pass.");
  await button(dialog, "Review Answers").click();
  await expect(dialog).toContainText(`Correct answer: ${questions[0].answer}${questions[0].why}`);
  await expectUsable(app);

  await button(dialog, "Try Again").click();
  await answer(1);
  await expect(dialog).toContainText("You've earned +25 Impact Score!");
  await button(dialog, "Return to Path").click();
  await expect(button(app, title)).toHaveAccessibleDescription(/Passed · 4\/5/);
  await expectUsable(app);

  signal.become("good");
  await syncNow(app);
  const attempts = `/rest/v1/user_quiz_attempts?user_id=eq.${account.id}&select=score&order=score`;
  expect(await server.api(attempts)).toEqual([{ score: 3 }, { score: 4 }]);
});

test("a photo chosen offline outlasts a logout, and is stored upright and with no location", async ({
  app,
  signal,
  server,
  account,
}) => {
  const input = app.getByLabel(/^Choose a (new )?photo/);
  async function stored() {
    const [{ avatar_url }] = await server.api(`/rest/v1/profiles?user_id=eq.${account.id}`);
    return Buffer.from(await (await fetch(server.url + avatar_url)).arrayBuffer());
  }

  signal.become("none");
  await app.goto("/upload-photo");
  await expect(app.getByText("add 100 to your Impact Score")).toBeVisible();
  for (const [mimeType, words] of [
    ["application/pdf", "Invalid File"],
    ["image/heic", "a format such as HEIC"],
  ]) {
    await input.setInputFiles({ name: "file", mimeType, buffer: Buffer.from("no picture") });
    await expect(app.getByRole("alert")).toContainText(words);
  }
  await expectUsable(app);
  await input.setInputFiles(await cameraPhoto(app));
  await app.waitForURL("**/dashboard/contacts");
  await expect(syncStatus(app)).toContainText("1 waiting on this phone");

  await logOut(app);
  await expect(app.getByRole("dialog")).toContainText("1 unsent change");
  await button(app, "Log out anyway").click();
  signal.become("good");
  await submitLogin(app, account);
  await expect(syncStatus(app)).toContainText("All sent");
  const photo = await stored();
  expect(photo.includes("Exif")).toBe(false);
  expect(await lookAt(app, photo)).toEqual({ width: 400, height: 600, corners: ["100", "000"] });

  await app.goto("/upload-photo");
  await expect(app.getByText("Changing it adds no more.")).toBeVisible();
  await input.setInputFiles(await halfRedPicture(app, "image/png"));
  await app.waitForURL("**/dashboard/contacts");
  await expect(syncStatus(app)).toContainText("All sent");
  expect(await lookAt(app, await stored())).toEqual({
    width: 600,
    height: 400,
    corners: ["111", "100"],
  });

  await app.goto("/about");
  await app.getByLabel("Menu").click();
  await expect(app.getByRole("link", { name: /Dashboard$/ }).locator("img")).toBeVisible();
});

test("a friend who joins by a shared quiz's link is taken to that quiz", async ({
  server,
  account,
  newPhone,
}) => {
  const invitation_token = crypto.randomUUID().replaceAll("-", "");
  const contact_email = `friend.${account.email}`;
  await account.addContacts([{ contact_name: "Kai Vos", contact_email, invitation_token }]);
  const [{ id, quiz_title }] = await server.api("/rest/v1/quizzes?position=eq.2");

  const phone = newPhone({ serviceWorkers: "block" });
  const page = await phone.open(`/invitation?token=${invitation_token}&quiz=${id}`);
  const { password } = account;
  await fill(page, { "Last name": "Vos", Password: password, "Confirm password": password });
  await button(page, "Create account").click();
  await expect(heading(page.getByRole("dialog"), quiz_title)).toBeVisible();
});
