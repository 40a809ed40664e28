import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { dayIn } from "#domain/events/shift.ts";
import { DAY } from "#domain/formats/dates.ts";
import { newAccount } from "./support/account.ts";
import { button, goTo, heading, syncNow } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { cutTurf } from "./support/turf.ts";
import { expectUsable } from "./support/usable.ts";

test("Today leads with the one next thing, with or without signal", async ({
  app,
  account,
  server,
  signal,
  precinct,
}) => {
  const link = (name) => app.getByRole("link", { name, exact: true });
  const lead = app.getByRole("article").first();
  const player = app.getByRole("complementary", { name: "Audio player" });
  async function refresh() {
    await syncNow(app);
    await goTo(app, "Today");
  }

  // Those that earlier tests left on this server would be offered first.
  await server.api("/rest/v1/events?visibility=eq.public", "PATCH", { visibility: "link" });
  const captain = await newAccount(server);
  const turf = await cutTurf(server, captain, precinct);
  await account.verify();
  const rpc = (name, given, { token } = captain) =>
    server.api(`/rest/v1/rpc/${name}`, "POST", given, token);
  const planEvent = (title, days, fields) =>
    rpc("save_event", {
      plan: {
        id: randomUUID(),
        event_type: "Door Knocking",
        visibility: "public",
        title,
        location: "The Lunds' porch",
        city: "Ames",
        precinct_id: precinct.id,
        shifts: [{ day: dayIn("UTC", Date.now() + days * DAY), starts: "10:00", ends: "12:00" }],
        ...fields,
      },
    });

  const canvassId = await planEvent("Porch canvass", 2, {
    address: "12 Oak St",
    is_address_private: true,
    host_name: "Ada Lund",
    host_phone: "515-555-0100",
    private_details: "Use the side door.",
  });
  const canvass = app.getByRole("article", { name: "Porch canvass" });

  await test.step("a shift is joined offline, and its address comes with the place", async () => {
    await refresh();
    await expect(app.getByRole("navigation", { name: "Main" }).getByRole("link")).toHaveText([
      "Today",
      "Doors",
      "Add person",
      "Contacts",
      "Map",
    ]);
    await expect(canvass).toContainText("A private address");
    signal.become("none");
    await button(canvass, "Join this shift").dblclick();
    await expect(app.getByText("You asked for a place", { exact: true })).toBeVisible();
    await expect(lead).toContainText("Asked for, not answered yet");
    signal.become("good");
    await refresh();

    signal.become("none");
    const { start_url } = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
    await app.goto(start_url);
    await expect(lead).toContainText("12 Oak St, Ames");
    await expect(link("Call the host")).toHaveAttribute("href", "tel:+15155550100");
    await expect(player).toBeHidden();
    await expectUsable(app);
    signal.become("good");
  });

  await test.step("turf takes the lead, on the dashboard too, and a knock earns points", async () => {
    const target_turf_id = (await turf.board()).turfs[0].id;
    await rpc("assign_turf", { target_turf_id, target_user_id: account.id });
    await refresh();
    await button(lead, "Start knocking").click();
    await button(app, "Not Home").click();
    await expect(button(app, "Undo")).toBeVisible();
    await syncNow(app);
    await goTo(app, "Contacts");
    await expect(lead).toContainText("3 of 4 doors left");
    await expect(app.getByRole("button", { name: /^Impact Score/ })).toHaveText("Impact Score 2");
    await expect(player).toBeVisible();
    await button(player, "Play Campaign Launch").click();
    await goTo(app, "Today");
    await button(player, "Pause Campaign Launch").click();
    await expect(player).toBeHidden();
  });

  await test.step("a host has the way to the roster, and a cancellation is announced", async () => {
    const hostedId = await planEvent("Library canvass", 4, {
      visibility: "link",
      host_ids: [account.id],
    });
    await rpc("cancel_event", { target_event_id: canvassId });
    await account.addContacts([{ contact_name: "Pat Lee", contact_email: "pat@example.com" }]);
    await refresh();
    const [shift] = (await rpc("get_organized_event", { target_event_id: hostedId })).shifts;
    await expect(link("Open roster")).toHaveAttribute(
      "href",
      `/roster/${hostedId}?shift=${shift.id}`,
    );
    await expect(app.getByText("Cancelled: Porch canvass.")).toBeVisible();
    await expectUsable(app);
  });

  await test.step("a day later, someone who was added is due a word", async () => {
    await goTo(app, "Doors");
    await app.clock.setSystemTime(Date.now() + 1.1 * DAY);
    await goTo(app, "Today");
    await app.getByRole("link", { name: /^Pat Lee/ }).click();
    await expect(heading(app, "Pat Lee")).toBeVisible();
  });
});
