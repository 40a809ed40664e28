import { beforeAll, expect, test } from "vitest";
import { newPersonalToken } from "#domain/contacts/outreach.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress } from "../support/post-office.ts";
import { logged, rpc } from "../support/staff-calls.ts";

let staff;
let owners;

beforeAll(async () => {
  staff = await newStaffMember();
  owners = [await newSupporter(), await newSupporter(), await newSupporter()];
});

const query = (text, ...values) => staff.campaign.query(text, values);
const change = (id, set) => query(`update public.supporter_contacts set ${set} where id = $1`, id);
const stored = async (id) =>
  (await query("select * from public.supporter_contacts where id = $1", id))[0];
const link = (one_id, other_id) => rpc(staff, "link_records", { one_id, other_id });
const merge = (kept_id, merged_id, taken = []) =>
  rpc(staff, "merge_contacts", { kept_id, merged_id, taken });

/** Those of these contacts that the campaign's figures count. */
async function counted(ids) {
  const repeats = await query(
    "select id from public.supporter_contacts except select id from private.counted_contacts",
  );
  return ids.filter((id) => !repeats.some((repeat) => repeat.id === id));
}

async function linkedThree() {
  const ids = [];
  for (const owner of owners) ids.push(await owner.addContact({ is_personal: true }));
  await link(ids[1], ids[2]);
  await link(ids[2], ids[0]);
  return ids;
}

test("whoever is furthest along is counted for a person, as statuses change", async () => {
  const [a, b, c] = await linkedThree();
  expect(await counted([a, b, c])).toEqual([a]);
  await change(b, "status = 'invited'");
  expect(await counted([a, b, c])).toEqual([b]);
  await change(b, "status = 'imported'");
  expect(await counted([a, b, c])).toEqual([a]);
  await query(
    `update public.supporter_contacts
    set status = case id when $1 then 'invited' else 'joined' end
    where id in ($1, $2)`,
    b,
    c,
  );
  expect(await counted([a, b, c])).toEqual([c]);
});

test.for([
  ["deleted", (id) => owners[0].attempt("contact.delete", { id })],
  ["archived", (id) => change(id, "archived_at = now()")],
  ["unlinked", (id) => rpc(staff, "unlink_records", { record_ids: [id] })],
])("a person stays one when the contact that was counted is %s", async ([, remove]) => {
  const [a, b, c] = await linkedThree();
  await change(a, "status = 'joined'");
  await change(c, "status = 'invited'");
  await remove(a);
  expect(await counted([b, c])).toEqual([c]);
});

test("a merge is within one owner and keeps both contacts' links, and a repeat is logged once", async () => {
  const [a, twin, b] = [
    await owners[0].addContact(),
    await owners[0].addContact(),
    await owners[1].addContact(),
  ];
  await expect(merge(a, b)).rejects.toThrow("Link them instead");

  await Promise.all([link(twin, b), link(twin, b)]);
  await Promise.all([merge(a, twin), merge(a, twin)]);
  const of = async (action, id) =>
    (await logged(staff, action)).filter(({ contact_id, record_id }) =>
      [contact_id, record_id].includes(id),
    );
  expect(await of("records_linked", twin)).toHaveLength(1);
  expect(await of("contacts_merged", a)).toEqual([{ contact_id: a, merged_id: twin }]);
  expect(await counted([a, b])).toEqual([a]);
  await expect(link(twin, b)).rejects.toThrow("has been deleted");
});

test("a merge takes the chosen fields, and keeps consent, history, invitations and marks", async () => {
  const owner = await newSupporter();
  const [email, phone] = [newAddress(), "712-555-0188"];
  const kept = await owner.addContact({
    contact_name: "Pat",
    contact_email: newAddress(),
    notes: "Sign",
  });
  const merged = await owner.addContact({
    contact_name: "Patricia Lee",
    contact_email: email,
    contact_phone_number: phone,
    address: "PO Box 4",
    is_personal: true,
    consents: [{ channel: "text", address: phone, granted: true, wording: "Yes" }],
  });
  await owner.attempt("invite.send", { contact_ids: [kept, merged], message: "Come" });
  const changes = { notes: "Dog", do_not_contact: true, interest_economy: true };
  await owner.attempt("contact.profile", { id: merged, changes, seen: {} });
  const token = crypto.randomUUID();
  await change(merged, `status = 'invited', placement = 'po_box', invitation_token = '${token}'`);

  await merge(kept, merged, ["contact_email", "both_notes"]);

  const [contact, ...others] = await owner.pulled("supporter_contacts");
  expect(others).toEqual([]);
  expect(contact).toMatchObject({
    id: kept,
    contact_name: "Pat",
    contact_email: email,
    contact_phone_number: phone,
    address: "PO Box 4",
    placement: "po_box",
    notes: "Sign\n\nDog",
    status: "invited",
    is_personal: false,
    do_not_contact: true,
    text_consent: true,
    profile: { interest_economy: true },
  });
  expect(
    Object.values(contact.interactions)
      .map(({ status }) => status)
      .sort(),
  ).toEqual(["queued", "skipped"]);
  expect((await owner.api.from("contact_history").select()).data).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ field: "notes", old_value: null, new_value: "Dog" }),
      expect.objectContaining({
        field: "contact_name",
        old_value: "Patricia Lee",
        new_value: "Pat",
      }),
    ]),
  );

  const friend = await newSupporter();
  expect(await rpc(friend, "handle_invitation_signup", { invitation_token_param: token })).toBe(
    true,
  );
  expect(await stored(kept)).toMatchObject({ status: "joined", converted_user_id: friend.id });
});

test("merging in someone who joined gives their campaign no second conversion", async () => {
  const owner = await newSupporter();
  const [kept, merged] = [await owner.addContact(), await owner.addContact()];
  const [{ id }] = await query(
    `insert into public.precinct_invite_campaigns (campaign_name, target_precincts)
    values ('Fall', array(select id from public.precincts limit 1)) returning id`,
  );
  await query(
    `insert into public.invitations (contact_id, invited_by, message, status, campaign_id)
    values ($1, $2, 'Come', 'sent', $3)`,
    merged,
    staff.id,
    id,
  );
  await change(merged, `status = 'joined', converted_user_id = '${owners[0].id}'`);
  await merge(kept, merged);
  const tallies = await query(
    "select conversions from public.precinct_invite_campaigns where id = $1",
    id,
  );
  expect(tallies).toEqual([{ conversions: 1 }]);
});

test("notes too long together, or two accounts, refuse a merge and change nothing", async () => {
  const notes = (letter) => ({ notes: letter.repeat(1500) });
  const [a, b] = [await owners[0].addContact(notes("a")), await owners[0].addContact(notes("b"))];
  await expect(merge(a, b, ["both_notes"])).rejects.toThrow("over 2,000 characters");
  await change(a, `converted_user_id = '${owners[1].id}'`);
  await change(b, `converted_user_id = '${owners[2].id}'`);
  await expect(merge(a, b)).rejects.toThrow("two people");
  expect(await stored(b)).toMatchObject(notes("b"));
});

test("a phone's late edit follows two merges, and its delete of the twin keeps the person", async () => {
  const phone = await newPhone();
  const [a, b, c] = [
    await phone.capture("Ada"),
    await phone.capture("Ada L"),
    await phone.capture("A"),
  ];
  await phone.sync();
  await phone.edit(c, { notes: "Wants a sign" });
  await phone.remove(b);
  await merge(b, c);
  await merge(a, b);
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await phone.db.supporter_contacts.toArray()).toMatchObject([
    { id: a, notes: "Wants a sign" },
  ]);
});

test("every other mutation follows a merge too, and gives a stranger no way in", async () => {
  const owner = await newSupporter();
  const [kept, id] = [
    await owner.addContact({ is_personal: true }),
    await owner.addContact({ is_personal: true }),
  ];
  await merge(kept, id);

  const late = {
    "contact.edit": { id, changes: { notes: "Late" }, seen: {}, consents: [] },
    "contact.share": { id, is_shared_with_captain: true },
    "contact.profile": { id, changes: { engagement_level: "high" }, seen: {} },
    "contact.reach": { id: crypto.randomUUID(), contact_id: id, kind: "call" },
    "contact.link": { contact_id: id, token: newPersonalToken() },
    "invite.send": { contact_ids: [id], message: "Come" },
    "invite.share": { contact_id: id, issue_id: "energy", message: "Look" },
  };
  for (const [name, input] of Object.entries(late)) {
    expect(await owners[0].attempt(name, input), name).toBe("contact_is_gone");
    expect(await owner.attempt(name, input), name).toBe("applied");
  }

  const [contact] = await owner.pulled("supporter_contacts");
  expect(contact).toMatchObject({
    is_shared_with_captain: true,
    profile: { engagement_level: "high" },
  });
  expect(
    Object.values(contact.interactions)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(["call", "invitation", "issue"]);
});

test("a merge accounts for every table that hangs on a contact", async () => {
  const unmoved = await query(`
    select distinct conrelid::regclass::text as name
    from pg_constraint
    where confrelid = 'public.supporter_contacts'::regclass
      and not exists (
        select from pg_proc
        where proname in ('move_belongings', 'move_friend_answer', 'take_home') and strpos(prosrc, conrelid::regclass::text) > 0
      )`);
  expect(unmoved.map(({ name }) => name).sort()).toEqual([
    // Worked out again from the links.
    "private.contact_talks",
    // A look is for the name that its contact had.
    "private.friend_looks",
    // Only archived contacts are held, and those are not merged.
    "private.held_contacts",
  ]);
});
