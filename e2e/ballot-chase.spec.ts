import { expect } from "@playwright/test";
import { addDays, formatNearDay, localDay } from "#domain/formats/dates.ts";
import { button, field, goTo, submitLogin, syncNow } from "./support/actions.ts";
import { test, UNCACHED } from "./support/fixtures.ts";
import { cutTurf } from "./support/turf.ts";
import { expectUsable } from "./support/usable.ts";

test.use(UNCACHED);

test("with no signal a volunteer reads a ballot, records a plan, and reminds a friend", async ({
  server,
  signal,
  phone,
  account,
  precinct,
}) => {
  const rpc = (name, given, token?) => server.api(`/rest/v1/rpc/${name}`, "POST", given, token);
  const own = precinct.id.slice(0, 6);
  const voters = ["Ada", `Kay${own}`].map((first_name) => ({
    first_name,
    house_number: "2",
    regn_num: own + first_name,
  }));
  const friend = `Kay${own} Sample`;
  const turf = await cutTurf(server, account, precinct, voters);
  await account.addContacts([{ contact_name: friend, contact_phone_number: "712-555-0142" }]);
  const [{ id: target_contact_id }] = await account.contacts();
  const { look_id } = await rpc("find_friend", { target_contact_id }, account.token);
  await rpc("confirm_friend", { target_contact_id, look_id, choice: 0 }, account.token);
  const marking_id = await rpc("start_marking", { file_name: "absentee.csv", id_kind: "regn_num" });
  const [sent_on, returned_on] = [-9, -3].map((days) => addDays(localDay(Date.now()), days));
  const ballots = [
    { id: voters[0].regn_num, standing: "rejected", returned_on },
    { id: voters[1].regn_num, standing: "sent", sent_on },
  ];
  await rpc("store_ballots", { marking_id, ballots });

  const page = await phone.open(`/doors?code=${turf.code}`);
  const person = (name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
  await page.getByRole("tab", { name: "Sign in" }).click();
  await submitLogin(page, account);
  await button(page, "Walk Turf 1").click();
  await expect(person("Ada")).toContainText(
    `Urgent: Ballot received ${formatNearDay(returned_on)} and rejected`,
  );
  await expect(person(friend)).toContainText(`Ballot mailed ${formatNearDay(sent_on)}, not back`);
  await expect(page.getByRole("alert")).toContainText("Never take, mail or drop off");
  signal.become("none");

  await person(friend).click();
  await button(page.getByRole("group", { name: "Plan to vote", exact: true }), "Early").click();
  await field(page, "Day they will go").fill("2026-10-24");
  await button(page, "Morning").click();
  await page.getByLabel("Needs a ride to vote").check();
  await page.getByLabel("Their language").selectOption("Spanish");
  await expectUsable(page);
  await button(page, "Save").click();
  await expect(
    page.getByText(/Plans to vote early on Oct 24 in the morning/).first(),
  ).toBeVisible();

  await goTo(page, "Today");
  const card = page.getByRole("article", { name: "1 friend to remind" });
  await card.getByRole("link", { name: "See who" }).click();
  const remind = page.getByRole("link", { name: `Remind ${friend} by text` });
  await expect(remind).toHaveAttribute("href", /^sms:.*7125550142.*%2Fvote$/);
  // There is no messaging app here to open.
  await remind.evaluate((link) =>
    link.addEventListener("click", (event) => event.preventDefault()),
  );
  await remind.click();
  await expect(page.getByText("You reached out just now")).toBeVisible();
  await expectUsable(page);

  signal.become("good");
  await syncNow(page);
  const outreach = await server.api(`/rest/v1/contact_outreach?contact_id=eq.${target_contact_id}`);
  expect(outreach).toMatchObject([{ kind: "text" }]);
  await goTo(page, "Doors");
  await expect(person(friend)).toContainText("Needs a rideSpeaks Spanish");
  while (!(await rpc("take_back_marking", { marking_id })).is_done);
});
