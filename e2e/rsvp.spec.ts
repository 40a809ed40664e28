import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { shiftOn } from "../tests/support/plans.ts";
import { button, field, fill, heading } from "./support/actions.ts";
import { publish } from "./support/events.ts";
import { test } from "./support/fixtures.ts";
import { linkIn } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

const newAddress = () => `${crypto.randomUUID()}@example.com`;

test("a visitor takes the last place, mends their address and cancels, and the next moves up", async ({
  newPhone,
  signal,
  server,
  account,
}) => {
  const { id, title } = await publish(server, account, {
    title: "Pie on the porch",
    event_type: "House Party",
    address: "9 Hidden Ln",
    city: "Ames",
    is_address_private: true,
    shifts: [shiftOn("2085-06-02", { capacity: 1 })],
  });
  const pat = await newPhone().newTab();
  await pat.goto("/events");
  await field(pat, "Kind").selectOption("Rally");
  await expect(pat.getByRole("link", { name: title })).toBeHidden();
  await field(pat, "Kind").selectOption("House Party");
  await pat.getByRole("link", { name: title }).click();
  await expect(pat.getByText("Those who have a place get the address.")).toBeVisible();
  await expectUsable(pat);

  await fill(pat, { Name: "Pat Lee", Email: newAddress() });
  signal.become("lost-replies");
  await button(pat, "Sign me up").click();
  await expect(pat.getByText("What you typed is still here")).toBeVisible();
  signal.become("good");
  await button(pat, "Send again").click();
  await expect(heading(pat, "You're signed up")).toBeVisible();
  await expect(pat.getByText("9 Hidden Ln")).toBeVisible();
  await expect(button(pat, "Yes, I'm coming")).toBeHidden();

  const sam = await newPhone().newTab();
  await sam.goto(`/events/${id}`);
  await fill(sam, { Name: "Sam Roe", Phone: "712-555-0134" });
  await button(sam, "Join the waiting list").click();
  await expect(sam.getByText("Number 1 on the waiting list")).toBeVisible();

  const Email = newAddress();
  await button(pat, "Correct my details").click();
  await fill(pat, { Email });
  await button(pat, "Save").click();
  await expect(pat.getByText(`A confirmation is on its way to ${Email}`)).toBeVisible();
  await expect(pat.getByText("unsubscribed from our e-mail gets none")).toBeVisible();

  await pat.goto(`${await linkIn(server, Email, /You're signed up/)}&confirm=1`);
  await expect(heading(pat, "Are you still coming?")).toBeVisible();
  await expectUsable(pat);
  await button(pat, "Yes, I'm coming").click();
  await expect(pat.getByText("Confirmed", { exact: true })).toBeVisible();
  const saved = pat.waitForEvent("download");
  await button(pat, "Add to calendar").click();
  const read = "/rest/v1/rpc/get_public_event";
  const { shifts } = await server.api(read, "POST", { event_id: id }, account.token);
  const start = shifts[0].starts_at.slice(0, 19).replace(/[-:]/g, "");
  expect(await readFile(await (await saved).path(), "utf8")).toContain(`DTSTART:${start}Z`);

  await button(pat, "I can't come").click();
  await button(pat, "Give up my place").click();
  await expect(heading(pat, "Your sign-up is cancelled")).toBeVisible();
  await sam.reload();
  await expect(sam.getByText("You have a place")).toBeVisible();
});

test("the volunteer form ends on shifts, and one tap takes one", async ({
  phone,
  server,
  account,
}) => {
  await publish(server, account, { zip_code: "50010" });
  const page = await phone.newTab();
  await page.goto("/get-involved");
  const Email = newAddress();
  const form = page.locator("form").filter({ has: button(page, "Sign Up to Volunteer") });
  await fill(form, { "First name": "Pat", "Last name": "Lee", Email });
  await button(page, "Sign Up to Volunteer").click();
  await page
    .getByRole("button", { name: /^Sign me up for/ })
    .first()
    .click();
  await expect(heading(page, "You're signed up")).toBeVisible();
  expect(await linkIn(server, Email, /You're signed up/)).toMatch(/^\/rsvp\?token=/);
});
