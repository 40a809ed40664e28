import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { takeBackPeople } from "#backend/people-import.ts";
import { newPersonalToken } from "#domain/contacts/outreach.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import { invitations } from "#domain/mutations/send-invitations.ts";
import { shareContact } from "#domain/mutations/share-contact.ts";
import { readScript } from "#store/script-queries.ts";
import { listTables } from "../../cli/backup/catalog.ts";
import { CARRIED, FROM_THE_BACKUP, REBUILT } from "../../cli/backup/fates.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { afterRestore } from "../../cli/backup/outside-restore.ts";
import { backUp, photoOf, restoreInPlace, rowsOf, uploadPhoto } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { standingOf } from "../support/consent.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { openFieldOffice } from "../support/field-office.ts";
import { askThrough } from "../support/list-keeper.ts";
import {
  apiClient,
  applicationInput,
  eventInput,
  names,
  newCaptain,
  newVerifiedSupporter,
  serviceClient,
} from "../support/people.ts";
import { importText } from "../support/people-files.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress } from "../support/post-office.ts";
import { PUBLIC_FORMS } from "../support/public-forms.ts";
import { canvassed } from "../support/rounds.ts";
import { signUpWith } from "../support/sign-ups.ts";
import { rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

// The replaced database can be read. No phone need call for its work to be there.

let campaign;
let office;
let phone;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
  office = await openFieldOffice(campaign);
  phone = office.phone;
});

afterAll(() => campaign?.close());

const column = async (text, ...values) =>
  (await campaign.query(text, values)).flatMap(Object.values);

async function restoreAfter(meanwhile) {
  const path = await backUp(campaign);
  await meanwhile();
  await phone.sync();
  await restoreInPlace(campaign, path);
}

async function expectAllSent() {
  expect(await phone.sync()).toBeNull();
  expect(await phone.unsent()).toEqual([]);
}

test("every table has a fate, and each that is watched is carried", async () => {
  const order = CARRIED.map(({ table }) => table);
  const ours = (await listTables(campaign.backend.database)).map(({ name }) => name);
  expect([...order, ...FROM_THE_BACKUP, ...REBUILT].sort()).toEqual(
    ours.filter((name) => /^(public|private)\./.test(name)).sort(),
  );
  const watched = await column(
    "select format('%s.%s', relnamespace::regnamespace, relname) from pg_trigger join pg_class on pg_class.oid = tgrelid where tgname = 'note_change'",
  );
  expect(order).toEqual(expect.arrayContaining(watched));
});

test("staff's notes, tags and support come through, with their corrections and deletions", async () => {
  const { staff } = office;
  await office.importVoters({ Ada: 10 });
  await office.assign(await office.cut());
  const [, { id: record_id }] = await office.find("Ada");
  const [corrected, deleted, added] = [1, 2, 3].map(() => crypto.randomUUID());
  const act = (name, given) => rpc(staff, name, { record_id, ...given });
  const byFile = (tag) =>
    column("select private.set_mark(array[$1::uuid], $2, true)", record_id, tag);
  await act("add_note", { note_id: corrected, note: "Nurse" });
  await act("add_note", { note_id: deleted, note: "Wrong person" });
  await act("add_tag", { tag: "removed" });
  await byFile("listed");
  await byFile("listed wrongly");

  await restoreAfter(async () => {
    await rpc(staff, "correct_note", { note_id: corrected, note: "Doctor", seen: "Nurse" });
    await rpc(staff, "delete_note", { note_id: deleted });
    await act("add_note", { note_id: added, note: "Has a truck" });
    await act("remove_tag", { tag: "removed" });
    await act("remove_tag", { tag: "listed wrongly" });
    await act("add_tag", { tag: "added" });
    await act("record_support", { report_id: crypto.randomUUID(), support: 2 });
    await byFile("undone");
  });

  const notes = "select text from private.staff_notes where record_id = $1 order by 1";
  expect(await column(notes, record_id)).toEqual(["Doctor", "Has a truck"]);
  const tags = "select tag from private.tags_of($1) order by 1";
  expect(await column(tags, record_id)).toEqual(["added", "listed"]);
  expect(await column("select support from private.support_of($1)", record_id)).toEqual([2]);
});

test("imports of people come through with their opt-outs, and one that was taken back stays so", async () => {
  const { staff } = office;
  const [mistaken, later] = [newAddress(), newAddress()];
  const consent = { source: "Form", wording: "Call me", channels: ["call"], column: null };
  const bringIn = (email, number) =>
    importText(staff, `Name,Email,Phone,Do Not Email\nIda Giver,${email},${number},Y`, {
      tag: "donor",
      consent,
    });
  const { id } = await bringIn(mistaken, "6415550171");

  await restoreAfter(async () => {
    await takeBackPeople(askThrough(staff.api), id, true);
    await bringIn(later, "6415550172");
  });

  expect(await column("select email from private.imported_people")).toEqual([later]);
  expect(await column("select tag from private.tags where tag = 'donor'")).toEqual(["donor"]);
  expect(await standingOf(campaign, mistaken)).toBe("not_asked");
  expect(await standingOf(campaign, later)).toBe("opted_out");
  expect(await standingOf(campaign, "6415550171", "call")).toBe("not_asked");
  expect(await standingOf(campaign, "6415550172", "call")).toBe("agreed");
});

test("replies to texts come through with what was read, and staff's answers", async () => {
  const { staff } = office;
  const receive = async (phone, body) => {
    await column(
      "select public.receive_text($1, $2, $3, 'other')",
      crypto.randomUUID(),
      phone,
      body,
    );
    return (await column("select id from private.replies where number = $1", phone))[0];
  };
  await column("update public.profiles set email_verified = true where user_id = $1", staff.id);
  const read = await receive("7125550171", "Read since");
  let answered;

  await restoreAfter(async () => {
    await rpc(staff, "mark_replies_read", { reply_id: read });
    await receive("7125550172", "Unread");
    answered = await receive("7125550173", "Answered");
    await rpc(staff, "answer_reply", {
      reply_id: answered,
      answer_id: crypto.randomUUID(),
      body: "Yes.",
    });
  });

  expect(await column("select body from private.replies where is_unread")).toEqual(["Unread"]);
  expect(await rpc(staff, "get_conversation", { reply_id: answered })).toMatchObject({
    status: "done",
    texts: [{ body: "Answered" }, { body: "Yes.", state: "waiting" }],
  });
});

test("a turf that was handed out since keeps its round's new script, and other new scripts go", async () => {
  await office.importVoters({ Ada: 10 });
  const [kept, lost] = [crypto.randomUUID(), crypto.randomUUID()];
  let turf;

  await restoreAfter(async () => {
    for (const named_script_id of [kept, lost]) {
      const content = { opening: named_script_id, questions: [] };
      const script_name = named_script_id;
      await rpc(office.staff, "save_script", { content, seen: 0, named_script_id, script_name });
    }
    const round = { target_precinct_id: office.precinctId, target_round_id: crypto.randomUUID() };
    const parts = { round_name: "Later", round_criteria: {}, round_script: kept };
    await rpc(office.staff, "save_round", { ...round, ...parts });
    const { doors } = await rpc(office.staff, "get_turf_board", round);
    const plans = [{ travel: "walking", door_ids: doors.map(({ id }) => id) }];
    await rpc(office.staff, "cut_turfs", { ...round, plans });
    turf = (await rpc(office.staff, "get_turf_board", round)).turfs[0].id;
    await office.assign(turf);
  });

  await phone.sync();
  expect(await readScript(phone.db, turf)).toMatchObject({ opening: kept });
  expect(await column("select id from private.named_scripts")).not.toContain(lost);
});

test("a visit keeps its voter, turf and questions, and the rest of an import is undone", async () => {
  await office.importVoters({ Ada: 10 });
  await office.assign(await office.cut());
  await office.writeScript("Will you vote?");
  let later;

  await restoreAfter(async () => {
    await office.importVoters({ Bea: 10, Cy: 12 });
    later = await office.cut();
    await office.assign(later);
    await office.importVoters({ Unmet: 14 });
    await office.writeScript("Will you vote early?");
    const [door, bea] = await office.find("Bea");
    const [script] = await phone.db.scripts.toArray();
    const answered = { script_id: script.id, answers: [1], follow_ups: ["yard_sign"] };
    await knock(phone, door, { ...canvassed(bea, 2), ...answered }, script);
  });

  const visit = { voter: "Bea", support: 2, answers: [1], question: "Will you vote early?" };
  expect(await office.visits()).toMatchObject([visit]);
  expect(await column("select id from private.voters where first_name ilike 'Unmet'")).toEqual([]);
  expect(await rpc(office.staff, "list_inbox", {})).toContainEqual(
    expect.objectContaining({ kind: "yard-sign" }),
  );

  await knock(
    phone,
    (await doorsOn(phone)).find(({ turf_id }) => turf_id === later),
  );
  await expectAllSent();
  expect(await office.visits()).toMatchObject([visit, { result: "not_home", turf_id: later }]);
  expect(await phone.db.visits.count()).toBe(2);
});

test("a housemate who was spared stays, and a contact keeps its event", async () => {
  const contact_phone_number = "641-555-0177";
  await phone.capture("Ann", { contact_phone_number, contact_email: "" });
  await phone.sync();
  const [host, event] = [await newVerifiedSupporter(campaign), eventInput()];

  await restoreAfter(async () => {
    await host.attempt("event.create", event);
    const fields = {
      contact_phone_number,
      contact_email: "",
      event: { precinct_id: null, ...event },
    };
    const bob = await phone.capture("Bob", fields);
    await phone.sync();
    await rpc(office.staff, "erase_person", { addresses: [contact_phone_number], spared: [bob] });
  });

  await expectAllSent();
  expect(await phone.owner.storedContacts()).toMatchObject([
    { contact_name: "Bob", event_id: event.id },
  ]);
});

test("a captain does not get back what its owner unshared or deleted", async () => {
  const captain = await newCaptain(office.staff, office.precinctId);
  const shared = {
    precinct_id: office.precinctId,
    is_personal: true,
    is_shared_with_captain: true,
  };
  const add = (contact_name) => phone.owner.addContact({ ...shared, contact_name });
  const [unshared, deleted] = [await add("Unshared"), await add("Deleted"), await add("Shared")];
  await phone.sync();

  await restoreAfter(() =>
    phone.outbox.record([
      shareContact.intent({ id: unshared, is_shared_with_captain: false }, ""),
      deleteContact.intent({ id: deleted }, ""),
    ]),
  );

  expect(names(await captain.pulled("supporter_contacts"))).toEqual(["Shared"]);
  expect(names(await phone.owner.storedContacts())).toEqual(["Shared", "Unshared"]);
});

async function sendForms(email) {
  const visitor = await apiClient(campaign);
  for (const [table, fields] of Object.entries(PUBLIC_FORMS)) {
    await visitor
      .from(table)
      .insert({ email, ...fields })
      .throwOnError();
  }
  await visitor
    .from("issue_petitions")
    .insert({ email, name: "Pat", issue_id: "energy" })
    .throwOnError();
  const sign_up = {
    id: crypto.randomUUID(),
    contact_name: "Pat",
    contact_email: email,
    email_consent: "Yes",
  };
  await rpc({ api: await serviceClient(campaign) }, "add_booth_sign_up", { sign_up });
}

async function expectForms(email) {
  const { records, consents } = await rpc(office.staff, "preview_erasure", { addresses: [email] });
  expect([records.length, consents]).toEqual([Object.keys(PUBLIC_FORMS).length + 2, 2]);
}

test("public forms, QR sign-ups, photos and invitations that have yet to go are there", async () => {
  const [email, invited] = [newAddress(), newAddress()];
  await uploadPhoto(phone.owner, "before");

  await restoreAfter(async () => {
    await sendForms(email);
    await uploadPhoto(phone.owner, "after");
    const id = await phone.capture("Ada", { contact_email: invited });
    await phone.outbox.record(invitations([await phone.contact(id)], null, "Join us"));
  });

  await expectForms(email);
  expect(await photoOf(phone.owner, campaign.backend)).toBe("after");
  await expectAllSent();
  expect(await column("select status from private.messages where recipient = $1", invited)).toEqual(
    ["waiting"],
  );
});

test("a friend who joined since is still shown as joined", async () => {
  const id = await phone.owner.addContact();
  const token = newPersonalToken();
  await phone.owner.attempt("contact.link", { contact_id: id, token });
  const joined = async () => (await phone.owner.storedContacts())[0].status;

  await restoreAfter(async () => {
    await signUpWith({ contact_token: token }, campaign);
    expect(await joined()).toBe("joined");
  });

  expect(await joined()).toBe("joined");
});

test("a turf that was taken away and given again since is still theirs", async () => {
  await office.importVoters({ Ada: 12 });
  const target_turf_id = await office.cut();
  await office.assign(target_turf_id);
  await restoreAfter(async () => {
    await rpc(office.staff, "unassign_turf", { target_turf_id, target_user_id: phone.owner.id });
    await office.assign(target_turf_id);
  });

  await expectAllSent();
  expect(await doorsOn(phone)).toHaveLength(1);
});

test.for(["decline", "approve"])(
  "a second application is kept, though staff had time to %s the first",
  async (decision) => {
    const { owner } = phone;
    const [first, second] = [1, 2].map(() => applicationInput(office.precinctId));
    await owner.attempt("captain.apply", first);
    await restoreAfter(async () => {
      await rpc(office.staff, `${decision}_captain_application`, { application_id: first.id });
      await campaign.query("delete from public.precinct_captains where user_id = $1", [owner.id]);
      expect(await owner.attempt("captain.apply", second)).toBe("applied");
    });

    const stored = await owner.api
      .from("precinct_captain_applications")
      .select()
      .order("created_at");
    expect(stored.data).toMatchObject([
      { id: first.id, status: decision === "decline" ? "declined" : "revoked" },
      { id: second.id, status: "pending" },
    ]);
  },
);

test("a restore of the present changes no row of work", async () => {
  const everything = async () =>
    (await rowsOf(campaign))
      .filter(
        ({ table }) => CARRIED.some((it) => it.table === table) && table !== "public.audit_log",
      )
      .map(({ table, lines }) => [table, lines.sort()]);
  const before = await everything();
  await restoreInPlace(campaign, await backUp(campaign));
  expect(await everything()).toEqual(before);
});

test("damage by SQL is undone, and an edit through the app is not", async () => {
  const ids = [
    await phone.capture("Edited"),
    await phone.capture("Garbled"),
    await phone.capture("Wiped"),
  ];
  await phone.sync();

  await restoreAfter(async () => {
    await phone.edit(ids[0], { contact_name: "Edited since" });
    await column("update public.supporter_contacts set contact_name = '?' where id = $1", ids[1]);
    await column("delete from public.supporter_contacts where id = $1", ids[2]);
  });

  expect(names(await phone.owner.storedContacts())).toEqual(["Edited since", "Garbled", "Wiped"]);
});

test("a replaced database that is older than the backup undoes nothing of it", async () => {
  const email = newAddress();
  const [kept, deleted] = [
    await phone.capture("Old name"),
    await phone.owner.addContact({ is_personal: true }),
  ];
  await sendForms(email);
  await phone.sync();
  const stale = await rowsOf(campaign);
  await phone.edit(kept, { contact_name: "New name" });
  await phone.outbox.record([deleteContact.intent({ id: deleted }, "")]);
  await phone.sync();
  await rpc(office.staff, "erase_person", { addresses: [email] });
  await rpc(office.staff, "end_sessions", { target_user_id: phone.owner.id });
  const path = await backUp(campaign);

  await loadRows(campaign.backend.database, stale);
  await restoreInPlace(campaign, path);

  expect(names(await phone.owner.storedContacts())).toEqual(["New name"]);
  expect(await phone.sync()).toMatchObject({ kind: "signed-out" });
  expect((await rpc(office.staff, "preview_erasure", { addresses: [email] })).records).toEqual([]);
});

test("a door and a voter that the backup has under other ids are not doubled", async () => {
  await office.importVoters({ Ada: 10 });
  await restoreAfter(async () => {
    await column(
      `with door as (
        update private.doors set id = gen_random_uuid() where precinct_id = $1 returning id
      )
      update private.voters set id = gen_random_uuid(), door_id = (table door)
      where door_id in (select id from private.doors where precinct_id = $1)`,
      office.precinctId,
    );
    await office.assign(await office.cut());
    const [door, ada] = await office.find("Ada");
    await knock(phone, door, canvassed(ada, 1));
  });

  expect(await office.visits()).toMatchObject([{ voter: "Ada", support: 1 }]);
  expect(
    await column("select id from private.doors where precinct_id = $1", office.precinctId),
  ).toHaveLength(1);
  expect((await office.find("Ada"))[1]).toMatchObject({ is_target: true });
});

test("after-restore does the same after pg_restore, and keeps what was saved in between", async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const [email, rows] = [newAddress(), await rowsOf(campaign)];
  const newcomer = await newPhone(await newVerifiedSupporter(campaign));
  await newcomer.capture("Since", { email_consent: true });
  await newcomer.sync();
  await sendForms(email);

  const path = await backUp(campaign);
  await loadRows(campaign.backend.database, rows);
  await column(
    "select setval(pg_get_serial_sequence('private.consent_ledger', 'id'), coalesce(max(id), 1)) from private.consent_ledger",
  );
  await phone.capture("In between", { email_consent: true });
  await phone.sync();
  await afterRestore(campaign, "2020-01-01T00:00Z", path);

  await expectForms(email);
  for (const { owner } of [newcomer, phone]) {
    expect(await owner.pulled("supporter_contacts")).toMatchObject([{ email_consent: true }]);
  }
});
