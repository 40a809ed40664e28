import { expect, test } from "vitest";
import { applyToCaptain } from "#domain/mutations/apply-to-captain.ts";
import { editPrecinct } from "#domain/mutations/edit-precinct.ts";
import { emptyApplicationForm } from "#domain/precincts/captain-application.ts";
import { contactIntent, withInput } from "../support/contact-actions.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { useDistrict } from "../support/district.ts";
import {
  applicationInput,
  captaincy,
  newCaptain,
  newStaffMember,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { openSquares } from "../support/squares.ts";

const district = useDistrict();

async function captainsPhone() {
  const phone = await newPhone(await newCaptain(district.staff, district.west));
  await phone.sync();
  return phone;
}

async function namesAfterSync(phone) {
  await phone.sync();
  return phone.names();
}

const revoke = ({ owner }) =>
  district.staff.api.rpc("revoke_captain", captaincy(owner, district.west)).throwOnError();

test("on approval the precinct's contacts arrive, and on revocation they leave", async () => {
  const { meet, staff, west, middle, campaign } = district;
  await meet("Ada");
  await meet("Next door", { precinct_id: middle });
  await staff.attempt("precinct.edit", { precinct_id: west, changes: { notes: "Dogs on Oak" } });
  const phone = await newPhone(await newVerifiedSupporter(campaign));
  const application = { ...emptyApplicationForm, ...applicationInput(west) };
  await phone.outbox.record([applyToCaptain.intent(application, "Ward 1")]);
  await phone.capture("Own");
  const held = async () => [
    await namesAfterSync(phone),
    (await phone.db.applications.get(application.id)).status,
    (await phone.db.precincts.get(west)).notes,
  ];
  expect(await held()).toEqual([["Own"], "pending", null]);

  await staff.api.rpc("approve_captain_application", { application_id: application.id });
  expect(await held()).toEqual([["Ada", "Own"], "approved", "Dogs on Oak"]);

  await revoke(phone);
  expect(await held()).toEqual([["Own"], "revoked", null]);
});

test.for([
  [
    "unshared",
    (id) => district.neighbour.attempt("contact.share", { id, is_shared_with_captain: false }),
  ],
  ["moved", (id) => district.alter(id, `precinct_id = '${district.middle}'`)],
  ["archived", (id) => district.alter(id, "archived_at = now()")],
  ["deleted", (id) => district.neighbour.attempt("contact.delete", { id })],
])("a contact that is %s leaves the captain's phone", async ([, takeAway]) => {
  const phone = await captainsPhone();
  const id = await district.meet("Leaving", { is_personal: true, is_shared_with_captain: true });
  await district.meet("Staying");
  expect(await namesAfterSync(phone)).toEqual(["Leaving", "Staying"]);

  await takeAway(id);
  expect(await namesAfterSync(phone)).toEqual(["Staying"]);
});

test("a captain's own contact stays when it moves out of their precinct", async () => {
  const phone = await captainsPhone();
  const id = await phone.owner.addContact({ contact_name: "Own", precinct_id: district.west });
  await phone.sync();
  await district.alter(id, `precinct_id = '${district.middle}'`);

  expect(await namesAfterSync(phone)).toEqual(["Own"]);
});

test("a captain's invitation shows on the phone of the contact's owner", async () => {
  const id = await district.meet("Ada");
  const phone = await newPhone(district.neighbour);
  await phone.sync();
  const captain = await newCaptain(district.staff, district.west);
  await captain.attempt("invite.send", { contact_ids: [id], message: "Join us" });
  await phone.sync();

  expect(await phone.contact(id)).toMatchObject({ has_queued_invitation: true });
});

test("a change of e-mail address clears the precinct from the phone", async () => {
  await district.meet("Ada");
  const phone = await captainsPhone();
  expect(await phone.names()).toEqual(["Ada"]);
  await district.campaign.query("update auth.users set email = 'new@example.com' where id = $1", [
    phone.owner.id,
  ]);

  expect(await namesAfterSync(phone)).toEqual([]);
});

test("a staff phone holds only what it captains, and no unshared personal contact", async () => {
  const { meet, west, middle, campaign, staff } = district;
  await meet("Ada");
  await meet("Not shared", { is_personal: true });
  await meet("Next door", { precinct_id: middle });
  const phone = await newPhone(await newVerifiedSupporter(campaign));
  await campaign.query("update public.profiles set role = 'staff' where user_id = $1", [
    phone.owner.id,
  ]);
  expect(await namesAfterSync(phone)).toEqual([]);

  await staff.api.rpc("appoint_captain", captaincy(phone.owner, west));
  expect(await namesAfterSync(phone)).toEqual(["Ada"]);
});

test("a precinct's colour follows it up and down", async () => {
  const phone = await newPhone(district.neighbour);
  const colours = async () => {
    await phone.sync();
    return phone.db.activity.toArray();
  };
  expect(await colours()).toEqual([]);
  const captain = await newCaptain(district.staff, district.west);
  expect(await colours()).toMatchObject([{ id: district.west, status: "developing" }]);

  await revoke({ owner: captain });
  expect(await colours()).toEqual([]);
});

test("with the precinct lost, new contacts are taken and other edits need attention", async () => {
  const precinct_id = district.west;
  const id = await district.meet("Ada");
  const phone = await captainsPhone();
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.outbox.record([
    editPrecinct.intent({ precinct_id, changes: { notes: "Dogs on Elm" } }, "Ward 1"),
    withInput(contactIntent("New"), { precinct_id }),
  ]);
  await revoke(phone);

  expect(await namesAfterSync(phone)).toEqual(["New"]);
  expect(await phone.owner.storedContacts()).toMatchObject([{ contact_name: "New", precinct_id }]);
  expect(await district.neighbour.storedContacts()).toMatchObject([{ notes: null }]);
  expect(await phone.unsent()).toMatchObject([
    { reason: "contact_is_gone", input: { changes: { notes: "Wants a sign" } } },
    { reason: "not_captain", input: { changes: { notes: "Dogs on Elm" } } },
  ]);
});

test("a contact moved slowly during an appointment leaves the captain's phone", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openSquares("PostgreSQL");
  context.onTestFinished(campaign.close);
  const { west, middle } = campaign.precincts;
  const staff = await newStaffMember(campaign);
  const id = await staff.addContact({ contact_name: "Moving", precinct_id: west });

  const slow = await beginTransaction(campaign.databaseUrl);
  await slow.query("update supporter_contacts set precinct_id = $1 where id = $2", [middle, id]);
  const phone = await newPhone(await newCaptain(staff, west));
  expect(await namesAfterSync(phone)).toEqual(["Moving"]);

  await slow.commit();
  expect(await namesAfterSync(phone)).toEqual([]);
});
