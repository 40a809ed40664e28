import { expect } from "@playwright/test";
import { button, field, fill, storedText } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test.use({ serviceWorkers: "block" });

const person = (page, number) => page.getByRole("group", { name: `Person ${number}` });

test("an empty sheet is refused, and its only row cannot be removed", async ({ app }) => {
  await button(app, "Paper sheet").click();
  await expect(app.getByRole("dialog", { name: "Add Contacts from Event" })).toBeVisible();
  await expect(button(app, "Remove")).toHaveCount(0);
  await button(app, "Save contacts").click();
  await expect(app.getByRole("alert")).toHaveText(
    "No Valid ContactsPlease add at least one contact with name and email. A phone or an address will do too.",
  );
});

test("an incomplete row is pointed out, never dropped", async ({ app, account, server }) => {
  await button(app, "Paper sheet").click();
  await fill(person(app, 1), { Name: "Ada Berg", Email: "ada@example.com" });
  await field(person(app, 1), "Relationship").selectOption("Neighbor");
  await field(person(app, 1), "OK to e-mail").check();
  await expect(person(app, 1)).toContainText("puede enviarme correos");
  await field(app, "Which sheet did they sign?").selectOption("Another sheet");
  await field(app, "Its wording for e-mail").fill("Sí, escríbanme.");
  await button(app, "Add row").click();
  await fill(person(app, 2), { Name: "Bo Kirk" });
  await button(app, "Add row").click();
  await button(app, "Save 2 contacts").click();
  await expect(field(person(app, 2), "Email")).toHaveAccessibleDescription(
    /so that we can reach them/,
  );
  await expect(app.getByText("fix or remove 1 incomplete row")).toBeVisible();

  await fill(person(app, 2), { Phone: "712-555-0101" });
  await button(app, "Save 2 contacts").click();
  await expect(app.getByText("2 today")).toBeVisible();
  await expect.poll(account.contacts).toMatchObject([
    { contact_name: "Ada Berg", relationship: "Neighbor" },
    { contact_name: "Bo Kirk", contact_phone_number: "712-555-0101" },
  ]);
  expect(await server.api(`/rest/v1/contact_consents?recorded_by=eq.${account.id}`)).toMatchObject([
    { wording: "Sí, escríbanme.", given_where: expect.stringMatching(/on paper$/) },
  ]);
});

test("a sheet's rows outlast closing the dialog and the app", async ({ app }) => {
  await button(app, "Paper sheet").click();
  await fill(person(app, 1), { Name: "Ada Berg" });
  await button(app, "Add row").click();
  await fill(person(app, 2), { Name: "Bo Kirk" });
  await button(person(app, 1), "Remove").click();
  await button(app, "Remove row").click();
  await expect(person(app, 2)).toHaveCount(0);
  await app.keyboard.press("Escape");
  await expect.poll(() => storedText(app)).not.toContain("Ada Berg");

  await app.reload();
  await button(app, "Paper sheet").click();
  await expect(field(app.getByRole("dialog"), "Name")).toHaveValue("Bo Kirk");
});

test("Enter goes on to the next person", async ({ app }) => {
  await button(app, "Paper sheet").click();
  await fill(person(app, 1), { Name: "Ada Berg", Email: "ada@example.com" });
  await app.keyboard.press("Enter");
  await expect(field(person(app, 2), "Name")).toBeFocused();
});

test("two tabs show one sheet, so it can be saved only once", async ({ app, phone }) => {
  const other = await phone.open("/capture");
  await button(other, "Paper sheet").click();
  await expect(person(other, 1)).toBeVisible();
  await button(app, "Paper sheet").click();
  await fill(person(app, 1), { Name: "Ada Berg", Email: "ada@example.com" });
  await expect(field(person(other, 1), "Email")).toHaveValue("ada@example.com");

  await button(app, "Save 1 contact").click();
  await expect(field(person(other, 1), "Name")).toHaveValue("");
});
