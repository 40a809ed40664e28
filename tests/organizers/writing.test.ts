import { expect, test } from "vitest";
import { saveList, twoCounties } from "../support/listed-counties.ts";
import { newAddress, recipients, usePostOffice } from "../support/post-office.ts";
import { rpc } from "../support/staff-calls.ts";

const office = usePostOffice();

/** Each county has a contact who agreed to e-mail. */
async function withContacts() {
  const counties = await twoCounties({ can_write: true }, office.campaign);
  const { organizer: owner, own, other, query } = counties;
  const [inside, outside] = [newAddress(), newAddress()];
  for (const [address, { precinctId }] of [
    [inside, own],
    [outside, other],
  ] as const) {
    await query(
      `insert into public.supporter_contacts (supporter_id, contact_name, contact_email, precinct_id)
      values ($1, 'Pat Lee', $2, $3)`,
      [owner.id, address, precinctId],
    );
    await query("select private.record_consent($1, 'email', true, 'staff', 'Yes', 'Test')", [
      address,
    ]);
  }
  await query("delete from private.messages");
  return { ...counties, inside, outside };
}

async function announce(sender, audience = {}) {
  const announcement_id = crypto.randomUUID();
  await rpc(sender, "send_announcement", {
    announcement_id,
    subject: "News",
    content: "Hello",
    ...audience,
  });
  return announcement_id;
}

const invite = (sender, precinctIds: string[]) =>
  office.call(sender, "send-precinct-invites", { precinctIds });

test("an announcement reaches their county alone, and a neighbor neither sees nor stops it", async () => {
  const { staff, organizer, neighbor, both, inside } = await withContacts();
  const announcement_id = await announce(organizer);
  await announce(organizer, { list_id: await saveList(staff, both) });
  await expect(announce(organizer, { list_id: await saveList(neighbor, both) })).rejects.toThrow(
    "has been deleted",
  );

  await rpc(neighbor, "stop_announcement", { announcement_id });
  const past = (reader) => rpc(reader, "list_announcements", { first_row: 0, row_count: 10 });
  expect([(await past(organizer)).length, (await past(neighbor)).length]).toEqual([2, 0]);
  expect(recipients(await office.dispatch())).toEqual([inside, inside]);
});

test("bulk invitations and their campaigns keep to their county", async () => {
  const { organizer, neighbor, own, both, inside } = await withContacts();
  const campaigns = ({ api }) => api.from("precinct_invite_campaigns");
  const create = (target_precincts) =>
    campaigns(organizer).insert({ campaign_name: "Fall", target_precincts });
  expect((await create(both.precinct)).error?.message).toContain("row-level security");
  await create([own.precinctId]).throwOnError();
  await campaigns(neighbor).update({ campaign_status: "completed" }).eq("campaign_name", "Fall");
  expect((await campaigns(neighbor).select()).data).toEqual([]);
  expect((await campaigns(organizer).select()).data).toMatchObject([{ campaign_status: "active" }]);

  expect(await rpc(organizer, "preview_precinct_invites", { precinct_ids: both.precinct })).toEqual(
    [{ reason: null, contacts: 1 }],
  );
  const { body } = await invite(organizer, both.precinct);
  await rpc(neighbor, "cancel_bulk_send", { send_id: body.id });
  expect(await rpc(neighbor, "get_bulk_sends")).toEqual([]);
  expect(await rpc(organizer, "get_supporter_mail_state")).toEqual([
    { is_paused: false, waiting: null },
  ]);
  expect(recipients(await office.dispatch())).toEqual([inside]);
});

test("what is still to go stops when the right or the county is taken away", async () => {
  const { staff, organizer, neighbor, own, both } = await withContacts();
  for (const sender of [organizer, neighbor]) {
    await announce(sender);
    expect((await invite(sender, both.precinct)).body.queued).toBe(1);
  }
  await rpc(staff, "set_organizer", { target_user_id: organizer.id, counties: [own.county] });
  await rpc(staff, "set_organizer", {
    target_user_id: neighbor.id,
    counties: [own.county],
    can_write: true,
  });

  expect(await office.dispatch()).toEqual([]);
  expect((await office.outbox()).map(({ reason }) => reason).sort()).toEqual([
    "cancelled",
    "cancelled",
    "stopped",
    "stopped",
  ]);
  const byItself = "select from public.audit_log where details @> '{\"by_itself\": true}'";
  expect(await office.campaign.query(byItself)).toHaveLength(4);
  await expect(announce(organizer)).rejects.toThrow("the right to write");
  expect((await invite(organizer, both.precinct)).status).toBe(403);
});

test("an outside subscriber's address, typed on a contact inside, is not written to", async () => {
  const { staff, organizer, own, inside, outside } = await withContacts();
  const precinct_id = own.precinctId;
  await organizer.addContact({ precinct_id, contact_email: outside });
  const id = await staff.addContact({ precinct_id });
  const changes = { contact_email: outside };
  expect(await organizer.attempt("contact.edit", { id, changes })).toBe("applied");
  // A volunteer's word for an address stands, whoever else has it.
  await staff.addContact({ precinct_id, contact_email: inside });
  await staff.addContact({ contact_email: inside });

  expect(await rpc(organizer, "count_subscribers")).toEqual([{ emails: 1, texts: 0 }]);
  await announce(organizer);
  expect(recipients(await office.dispatch())).toEqual([inside]);
});

test("without the right they e-mail their own contacts, and a captaincy's, and no others", async () => {
  const { staff, organizer, own } = await twoCounties({}, office.campaign);
  const precinct_id = own.precinctId;
  const meet = (owner, is_personal: boolean) =>
    owner.addContact({ precinct_id, is_personal, contact_email: newAddress() });
  const message = "Join us";

  /** By each way that there is. */
  async function reaches(owner, isPersonal: boolean) {
    const [first, second, third] = await Promise.all([1, 2, 3].map(() => meet(owner, isPersonal)));
    const { body } = await office.call(organizer, "send-contact-invites", { contact_ids: [first] });
    const direct = await organizer.api.from("invitations").insert({ contact_id: second, message });
    return [
      body.queued === 1,
      direct.error === null,
      await organizer.attempt("invite.send", { precinct_id, contact_ids: [third], message }),
      await organizer.attempt("invite.share", { contact_id: third, issue_id: "energy", message }),
    ];
  }
  const all = [true, true, "applied", "applied"];
  const none = [false, false, "no_right_to_write", "no_right_to_write"];

  expect(await reaches(organizer, true)).toEqual(all);
  expect(await reaches(staff, false)).toEqual(none);
  const target_user_id = organizer.id;
  await rpc(staff, "appoint_captain", { target_user_id, target_precinct_id: precinct_id });
  expect(await reaches(staff, false)).toEqual(all);
  expect(await reaches(staff, true)).toEqual(none);
  await rpc(staff, "set_organizer", { target_user_id, counties: [own.county], can_write: true });
  expect(await reaches(staff, true)).toEqual(all);
});
