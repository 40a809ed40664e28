import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { signIn } from "#backend/auth.ts";
import { withdrawIfEnded } from "#workspace/session/withdraw-data.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { afterRestore } from "../../cli/backup/outside-restore.ts";
import { addFriends, contactStates, finishWork } from "../support/address-books.ts";
import {
  altered,
  backUp,
  fileOf,
  photoOf,
  restoreInPlace,
  rowsOf,
  uploadPhoto,
} from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { optOut, standingOf } from "../support/consent.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { newLaunch } from "../support/launches.ts";
import {
  apiClient,
  captaincy,
  deactivate,
  deleteAccount,
  names,
  newCaptain,
  newOrganizer,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
  serviceClient,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress } from "../support/post-office.ts";
import { newStaffCode, signUpWith } from "../support/sign-ups.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

vi.mock("../../cli/with-campaign.ts", () => ({
  withCampaign: (_settings, work) => work(service),
}));

const LONG_AGO = "2020-01-01T00:00Z";
const LIMITS = { batch_size: 100, pause_ms: 0, supporter_cap: 9, campaign_cap: 9 };

let campaign;
let service;
let staff;
let precinct;
let printed;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  printed = vi.spyOn(console, "log").mockImplementation(() => {});
  if (campaign) return;
  campaign = await openCampaign("PostgreSQL");
  service = await serviceClient(campaign);
  staff = await newStaffMember(campaign);
  [precinct] = await column(
    "insert into public.precincts (pctid_txt, name, county) values ('x', 'Ward 1', 'Ida') returning id",
  );
});

afterAll(() => campaign?.close());

const column = async (text, ...values) =>
  (await campaign.query(text, values)).flatMap(Object.values);
const asService = (name, given) => rpc({ api: service }, name, given);
const claim = async () => (await asService("claim_messages", LIMITS)).messages;
const queue = (kind, to) => column("select private.queue_email($1, $2, '{}')", kind, to);

async function byCommand(meanwhile) {
  const path = await backUp(campaign);
  await meanwhile();
  await restoreInPlace(campaign, path);
}

async function byScript(meanwhile) {
  const { database } = campaign.backend;
  const rows = await rowsOf(campaign);
  await meanwhile();
  const parts = await asService("get_carry_over");
  await loadRows(database, rows);
  // Twice, as after a run that broke off.
  for (const _ of [1, 2]) {
    await asService("begin_after_restore", { restored_to: LONG_AGO, known_until: new Date() });
    for (const part of parts) await asService("carry_over", part);
  }
}

test("work on accounts that is under way, in the backup or at the restore, still comes out right", async () => {
  const stepOf = (contacts) =>
    campaign.query(
      `create or replace function private.contacts_in_a_step() returns integer language sql return ${contacts}`,
    );
  const people = await Promise.all([1, 2, 3, 4, 5].map(() => newSupporter(campaign)));
  const [early, leaver, returner, erased, deleted] = people;
  for (const person of people) await addFriends(person, 5, { is_personal: person !== leaver });
  const heir = await newVerifiedSupporter(campaign);
  await stepOf(2);
  onTestFinished(() => stepOf(500));

  await deleteAccount(deleted).throwOnError();
  await deactivate(staff, early).throwOnError();
  await byCommand(async () => {
    await deactivate(staff, returner).throwOnError();
    await finishWork(campaign);
    await rpc(staff, "reactivate_user", { target_user_id: returner.id });
    await deactivate(staff, leaver, heir).throwOnError();
    await rpc(staff, "erase_person", { record_ids: [erased.id] });
  });
  expect((await signIn(campaign.server, erased.credentials)).ok).toBe(false);
  await finishWork(campaign);

  expect(await Promise.all([early, leaver, heir, returner].map(contactStates))).toEqual([
    { "held personal": 5 },
    {},
    { campaign: 5 },
    { personal: 5 },
  ]);
  expect(
    await column("select id from auth.users where id in ($1, $2)", erased.id, deleted.id),
  ).toEqual([]);
  expect(
    await column(
      "select id from public.supporter_contacts where is_personal and supporter_id is null",
    ),
  ).toEqual([]);
});

describe.for([
  ["porchlight restore", byCommand],
  ["a script that calls the RPCs", byScript],
])("%s", ([, restoreAfter]) => {
  test("gives an organizer back no county or right that was taken away", async () => {
    const county = crypto.randomUUID();
    await column(
      "insert into public.precincts (pctid_txt, name, county) values ($1, $1, $1)",
      county,
    );
    const organizer = await newOrganizer(staff, ["Ida", county], {
      can_export: true,
      can_write: true,
    });
    const left = { counties: ["Ida"], can_write: true };

    await restoreAfter(() =>
      rpc(staff, "set_organizer", { target_user_id: organizer.id, ...left }),
    );

    expect(await rpc(staff, "list_organizers")).toContainEqual(
      expect.objectContaining({ user_id: organizer.id, ...left, can_export: false }),
    );
  });

  test("gives no right back that was taken away", async () => {
    const [demoted, leaver, gone] = [
      await newStaffMember(campaign),
      await newSupporter(campaign),
      await newSupporter(campaign),
    ];
    const [captain, stays] = [await newCaptain(staff, precinct), await newCaptain(staff, precinct)];
    const [lent, ended] = [await addTurf(campaign), await addTurf(campaign)];
    for (const turf of [lent, ended]) await assign(captain, turf);
    await assign(stays, lent);
    await rpc(staff, "make_turf_code", { target_turf_id: lent.id, hours: 1 });
    const left = await leaver.addContact();
    const invitation_code = await newStaffCode(campaign);

    await restoreAfter(async () => {
      await rpc(staff, "set_user_role", { target_user_id: demoted.id, new_role: "activist" });
      await rpc(staff, "revoke_captain", captaincy(captain, precinct));
      await rpc(staff, "unassign_turf", { target_turf_id: lent.id, target_user_id: captain.id });
      await rpc(staff, "end_turf", { target_turf_id: ended.id });
      await deactivate(staff, leaver).throwOnError();
      await deleteAccount(gone).throwOnError();
      await signUpWith({ invitation_code }, campaign);
      // As a new map does, which a restore must be able to undo.
      await column("delete from public.precinct_captains where user_id = $1", stays.id);
    });

    await expect(rpc(demoted, "count_subscribers")).rejects.toThrow("Only staff");
    const captains = await column("select user_id from public.precinct_captains");
    expect([captains.includes(captain.id), captains.includes(stays.id)]).toEqual([false, true]);
    expect(await captain.pulled("turfs")).toEqual([]);
    expect(await stays.pulled("turfs")).toHaveLength(1);
    await expect(
      rpc(staff, "make_turf_code", { target_turf_id: ended.id, hours: 1 }),
    ).rejects.toThrow();
    expect(await column("select code from private.turf_codes")).toEqual([]);
    expect(await column("select private.is_deactivated($1)", leaver.id)).toEqual([true]);
    expect(await column("select id from private.contacts_with_staff")).toContain(left);
    expect((await signIn(campaign.server, gone.credentials)).ok).toBe(false);
    expect(await asService("validate_invitation", { invitation_code })).toMatchObject({
      valid: false,
    });
  });

  test("keeps a launch's code, unless it was replaced or closed", async () => {
    const [kept, leaked] = [await newLaunch(1, campaign), await newLaunch(1, campaign)];
    await restoreAfter(async () => {
      await kept.run("set_launch", { closed: true });
      await leaked.run("replace_launch_code");
    });

    expect(await kept.board()).toMatchObject({ code: kept.code, is_closed: true });
    expect(await leaked.join(leaked.host)).toBeNull();
  });

  test("keeps every wish to be left alone", async () => {
    const person = await newVerifiedSupporter(campaign);
    const [stopped, withdrawn, mailedLater] = [newAddress(), newAddress(), newAddress()];
    const consent = (granted) => [
      { channel: "email", address: withdrawn, granted, wording: "Yes" },
    ];
    const id = await person.addContact({ contact_email: withdrawn, consents: consent(true) });
    const flagged = await person.addContact();
    const texts = (text_updates) =>
      rpc(person, "set_message_preferences", {
        ...{ email_updates: false, email_wording: "Yes", text_wording: "Yes" },
        ...{ text_updates, phone: "641-555-0101" },
      });
    await texts(true);
    await queue("newsletter", stopped);
    const phone = await phoneWithTurf(await addTurf(campaign), campaign);
    let token;

    await restoreAfter(async () => {
      await optOut(campaign, stopped);
      await person.attempt("contact.edit", { id, changes: {}, consents: consent(false) });
      await person.api
        .from("supporter_contacts")
        .update({ do_not_contact: true })
        .eq("id", flagged);
      await texts(false);
      await knock(phone, (await doorsOn(phone))[0], { result: "do_not_walk" });
      await phone.sync();
      await queue("newsletter", mailedLater);
      [token] = await column(
        "select unsubscribe_token from private.addresses where address = $1",
        mailedLater,
      );
    });

    expect(await standingOf(campaign, stopped)).toBe("opted_out");
    expect(
      await column(
        "select granted from public.contact_consents where contact_id = $1 order by id",
        id,
      ),
    ).toEqual([true, false]);
    expect(await person.storedContacts()).toContainEqual(
      expect.objectContaining({ id: flagged, do_not_contact: true }),
    );
    expect(await rpc(person, "get_message_preferences")).toMatchObject({ text_updates: false });
    const doors = await phone.owner.pulled("turf_doors");
    expect(doors.filter(({ is_do_not_walk }) => is_do_not_walk)).toMatchObject([{ position: 0 }]);
    expect(await asService("set_opt_out", { token, is_opted_out: true })).toBe(true);
  });

  test("brings back nobody who was erased, and nor does a phone", async () => {
    const [early, late] = [newAddress(), newAddress()];
    const phone = await newPhone(await newSupporter(campaign));
    const { owner } = phone;
    await owner.addContact({ contact_name: "Early", contact_email: early });
    const spouse = await owner.addContact({ contact_name: "Spouse", contact_email: early });
    const forms = [crypto.randomUUID(), crypto.randomUUID()];
    for (const id of forms) {
      const form = { id, email: early, name: "Pat", message: "Hello" };
      await owner.api.from("contact_messages").insert(form).throwOnError();
    }
    await queue("newsletter", early);
    const turf = await addTurf(campaign, [["Ada"]]);
    const [voter] = await column(
      "select voter_ids[1] from private.turf_doors where turf_id = $1",
      turf.id,
    );
    const [regn] = await column("select regn_num from private.voters where id = $1", voter);

    await restoreAfter(async () => {
      await phone.capture("Late", { contact_email: late });
      await phone.sync();
      await rpc(staff, "erase_person", { addresses: [early, late], spared: [spouse, forms[1]] });
      await rpc(staff, "erase_person", { record_ids: [voter] });
    });
    await phone.sync();

    expect(names(await owner.storedContacts())).toEqual(["Spouse"]);
    expect(await column("select id from public.contact_messages where email = $1", early)).toEqual([
      forms[1],
    ]);
    expect(await column("select id from private.messages where recipient = $1", early)).toEqual([]);
    expect(
      await staff.campaign.query("select from private.voters where regn_num = $1", [regn]),
    ).toEqual([]);
    expect(
      await column("select regn_num from private.erased_voters where regn_num = $1", regn),
    ).toEqual([regn]);
  });

  test("sends nothing twice, and nothing at all until staff say so", async () => {
    await asService("resume_mail_after_restore");
    await column("delete from private.messages");
    const [sent, waiting, reached, unreached] = Array.from({ length: 4 }, newAddress);
    const [sentId] = await queue("welcome", sent);
    await queue("welcome", waiting);
    const [text] = await queue("welcome", "641-555-0102");
    const [going, stopped, bulk] = Array.from({ length: 3 }, () => crypto.randomUUID());
    await column(
      "insert into private.announcements (id, words, emails) values ($1, '{}', 2), ($2, '{}', 1)",
      going,
      stopped,
    );
    await column(
      "insert into private.announcement_backlog values ($1, 'email', $3), ($1, 'email', $4), ($2, 'email', $3)",
      ...[going, stopped, reached, unreached],
    );
    await column("insert into private.bulk_sends values ($1, 1, '{}', 'imported')", bulk);

    await restoreAfter(async () => {
      await rpc(staff, "stop_announcement", { announcement_id: stopped });
      await rpc(staff, "cancel_bulk_send", { send_id: bulk });
      await rpc(staff, "pause_supporter_mail", { paused: true });
      await column("select private.feed_announcements()");
      const [fed] = await column("select id from private.messages where recipient = $1", reached);
      for (const message_id of [sentId, fed])
        await asService("record_delivery", { message_id, outcome: "sent" });
      await asService("hand_over_message", { message_id: text });
    });

    const newcomer = await newSupporter(campaign);
    expect(await claim()).toMatchObject([
      { kind: "verification", recipient: newcomer.credentials.email },
    ]);
    expect(await rpc(staff, "get_restore_notice")).toMatchObject([{ is_carried_over: true }]);
    expect(
      await rpc(staff, "list_messages", { first_row: 0, row_count: 1, search: waiting }),
    ).toMatchObject([{ reason: "held_after_restore" }]);

    await rpc(staff, "resume_mail_after_restore");
    expect(await rpc(staff, "get_restore_notice")).toEqual([]);
    expect(await claim()).toMatchObject([{ recipient: waiting }]);
    const announced =
      "select recipient from private.messages where status <> 'sent' and announcement_id is not null";
    expect(await column(announced)).toEqual([unreached]);
    expect(await column("select private.is_cancelled($1)", bulk)).toEqual([true]);
    expect(await rpc(staff, "get_supporter_mail_state")).toMatchObject([{ is_paused: true }]);
    await rpc(staff, "pause_supporter_mail", { paused: false });
  });
});

test("an account made since the backup keeps its session and its work, but no role", async () => {
  const [changer, gone] = [await signUpWith({}, campaign), await newSupporter(campaign)];
  await uploadPhoto(gone, "face");
  const changed = { ...changer.credentials, password: "a new password" };
  let phone;

  await byCommand(async () => {
    phone = await newPhone(await newStaffMember(campaign));
    await phone.capture("Since");
    await phone.sync();
    await column(
      "update auth.users set encrypted_password = extensions.crypt($1, extensions.gen_salt('bf', 4)) where id = $2",
      ...[changed.password, changer.id],
    );
    await gone.api.storage.from("member-photos").remove([`${gone.id}/avatar.jpg`]);
    await deleteAccount(gone).throwOnError();
  });
  // So that it needs its refresh token.
  phone.device.clock.errorMs += 2 * 3_600_000;

  expect(await phone.sync()).toBeNull();
  expect(names(await phone.owner.storedContacts())).toEqual(["Since"]);
  await expect(rpc(phone.owner, "count_subscribers")).rejects.toThrow("Only staff");
  expect((await signIn(campaign.server, changer.credentials)).ok).toBe(false);
  expect((await signIn(campaign.server, changed)).ok).toBe(true);
  expect(await photoOf(gone, campaign.backend)).toBeNull();
});

test("a restore can be undone, with the rights that were given since", async () => {
  const earlier = await backUp(campaign);
  const promoted = await newStaffMember(campaign);
  const role = (new_role) => rpc(staff, "set_user_role", { target_user_id: promoted.id, new_role });
  await column("update public.profiles set email_verified = true where user_id = $1", promoted.id);
  await role("activist");
  await role("staff");
  const later = await backUp(campaign);

  await restoreInPlace(campaign, earlier);
  await restoreInPlace(campaign, later);

  expect(await rpc(promoted, "count_subscribers")).toHaveLength(1);
});

test("with nothing saved from before, the command and the notice say what is lost, and staff sign in again", async () => {
  await afterRestore({}, new Date(Date.now() - 8.5 * 3_600_000).toISOString());
  expect(printed.mock.lastCall[0]).toMatch(/^Lost, from .* \(up to 9 hours\): opt-outs/);
  expect(printed.mock.lastCall[0]).toContain("Everyone is signed out");
  await expect(rpc(staff, "get_restore_notice")).rejects.toThrow("session has ended");
  staff = await newStaffMember(campaign);
  expect(await rpc(staff, "get_restore_notice")).toMatchObject([{ is_carried_over: false }]);
});

test("with nothing to read, no ended session comes back, and a phone's work goes at its next sign-in", async () => {
  const phone = await newPhone(await newSupporter(campaign));
  const lost = await newPhone(phone.owner);
  const rows = await rowsOf(campaign);
  await phone.capture("Sent");
  await phone.sync();
  await rpc(staff, "end_sessions", { target_user_id: phone.owner.id });
  await phone.capture("Unsent");

  await loadRows(campaign.backend.database, rows);
  await afterRestore({}, LONG_AGO);
  staff = await newStaffMember(campaign);

  for (const one of [lost, phone]) expect(await one.sync()).toMatchObject({ kind: "signed-out" });
  await withdrawIfEnded(phone.db, phone.device);
  expect(await phone.owner.storedContacts()).toEqual([]);
  await phone.device.signIn(phone.owner);
  expect(await phone.sync()).toBeNull();
  expect(names(await phone.owner.storedContacts())).toEqual(["Sent", "Unsent"]);
});

test("a time with no zone or in the future, and a wrong or stale file, are refused", async () => {
  for (const time of ["2020-01-01T03:00", "last night", "2999-01-01T03:00Z"]) {
    await expect(afterRestore({}, time)).rejects.toThrow("with its zone");
  }
  await expect(afterRestore({}, LONG_AGO, fileOf("{}"))).rejects.toThrow("not a Porchlight backup");
  const stale = altered(await backUp(campaign), (manifest) => {
    manifest.takenAt = "2019-01-01T00:00:00Z";
  });
  await expect(afterRestore({}, LONG_AGO, stale)).rejects.toThrow("before the backup was made");
  await expect(asService("carry_over", { part: "x", items: [] })).rejects.toThrow("cannot carry");
});

test("only the service can follow a restore, and only staff see or end its pause", async () => {
  const visitor = { api: await apiClient(campaign) };
  const supporter = await newSupporter(campaign);
  for (const caller of [visitor, supporter, staff]) {
    for (const [name, given] of [
      ["begin_after_restore", { restored_to: LONG_AGO }],
      ["get_carry_over", {}],
      ["carry_over", { part: "pause", items: [true] }],
    ]) {
      await expect(rpc(caller, name, given)).rejects.toThrow("permission denied");
    }
  }
  for (const name of ["get_restore_notice", "resume_mail_after_restore"]) {
    await expect(rpc(visitor, name)).rejects.toThrow("permission denied");
    await expect(rpc(supporter, name)).rejects.toThrow("Only staff");
  }
});

// Last, since it signs everyone out.
test("with nothing to carry over, every launch gets a new code", async () => {
  const { code } = await newLaunch(1, campaign);
  await asService("begin_after_restore", { restored_to: LONG_AGO });
  expect(await column("select code from private.launches")).not.toContain(code);
});
