import { expect, test } from "vitest";
import { queryAs } from "../support/as-person.ts";
import { optOut } from "../support/consent.ts";
import {
  apiClient,
  mutation,
  newSupporter,
  serviceClient,
  signInAgain,
} from "../support/people.ts";
import { usePostOffice } from "../support/post-office.ts";
import { claimsOf } from "../support/sessions.ts";
import { newStaffCode, queuedFor, signUpWith } from "../support/sign-ups.ts";
import { rpc } from "../support/staff-calls.ts";

const office = usePostOffice();

const query = (text, values = []) => office.campaign.query(text, values);

const onNewDevice = async () => signInAgain(await office.staff());

const isLetIn = async ({ api }) => (await api.rpc("count_inbox")).status !== 403;

const confirm = (person, code) => rpc(person, "confirm_sign_in", { code });

const ageCode = (interval) =>
  query("update private.sign_in_codes set made_at = now() - $1::text::interval", [interval]);

async function askForCode(person) {
  await rpc(person, "send_sign_in_code");
  return (await queuedFor(person, "sign-in")).at(-1).code;
}

test("a password alone opens nothing of the staff's, and the e-mailed code opens that session only", async () => {
  const staff = await onNewDevice();
  const other = await signInAgain(staff);
  expect((await staff.api.rpc("count_inbox")).error.message).toMatch(/needs a code/);

  await rpc(staff, "send_sign_in_code");
  const [mail] = await office.dispatch();
  expect(mail).toMatchObject({
    to: staff.credentials.email,
    subject: expect.stringMatching(/sign-in code/),
  });
  const [code] = /^\d{8}$/m.exec(mail.text);
  expect(await confirm(staff, code)).toBe("confirmed");
  expect(await confirm(staff, code)).toBe("confirmed");

  expect(await confirm(other, code)).toBe("expired");
  expect([await isLetIn(staff), await isLetIn(other)]).toEqual([true, false]);
});

test("a code takes five tries and lasts 15 minutes, and there are ten a day", async () => {
  const staff = await onNewDevice();
  const code = await askForCode(staff);
  const answers = [];
  for (const guess of ["1", "2", null, "4", "5", code]) answers.push(await confirm(staff, guess));
  expect(answers).toEqual(["wrong", "wrong", "wrong", "wrong", "locked", "locked"]);
  await expect(askForCode(staff)).rejects.toThrow(/another in \d+ s/);

  await ageCode("1 minute");
  const next = await askForCode(staff);
  await ageCode("15 minutes");
  expect(await confirm(staff, next)).toBe("expired");

  await query("update private.rate_limits set used = 10 where subject = $1", [staff.id]);
  await expect(askForCode(staff)).rejects.toThrow(/last code for today/);
  expect(await isLetIn(staff)).toBe(false);
});

test("a code goes while mail is paused or held, and says so when mail is off", async (context) => {
  const staff = await onNewDevice();
  context.onTestFinished(() =>
    query(`update private.mail_state
      set is_supporter_mail_paused = false, held_since = null, is_off = false`),
  );
  await query("update private.mail_state set is_supporter_mail_paused = true, held_since = now()");
  await optOut({ query }, staff.credentials.email);
  await askForCode(staff);
  expect(await office.dispatch()).toHaveLength(1);

  await query("update private.mail_state set is_off = true");
  await expect(askForCode(staff)).rejects.toThrow(/E-mail is off/);
});

test("the secret key makes a code with no e-mail, for staff only, and it is logged", async () => {
  const staff = await onNewDevice();
  const service = { api: await serviceClient(office.campaign) };
  const codeFor = (address) => rpc(service, "create_sign_in_code", { address });
  await expect(codeFor((await office.supporter()).credentials.email)).rejects.toThrow(/No staff/);

  await confirm(staff, await codeFor(staff.credentials.email.toUpperCase()));
  const { data } = await staff.api.from("audit_log").select().eq("action", "sign_in_code_made");
  expect(data).toMatchObject([{ details: { user_id: staff.id, by_command: true } }]);
  expect(await office.dispatch()).toEqual([]);
});

test.for([
  ["its session is ended from afar", (staff) => rpc(staff, "end_sessions")],
  [
    "that one session is ended",
    (staff, { token }) =>
      rpc(staff, "end_sessions", { target_session_id: claimsOf(token).session_id }),
  ],
  [
    "the password changes",
    ({ id, credentials }) =>
      query(
        "update auth.users set encrypted_password = extensions.crypt($2, extensions.gen_salt('bf', 4)) where id = $1",
        [id, credentials.password],
      ),
  ],
  [
    "90 days pass",
    ({ id }) =>
      query(
        "update private.confirmed_sessions set confirmed_at = now() - interval '90 days' where user_id = $1",
        [id],
      ),
  ],
])("a device that gave a code needs no other until %s", async ([, forget]) => {
  const desk = await office.staff();
  const key = { device_key: crypto.randomUUID() };
  const first = await signInAgain(desk);
  expect(await rpc(first, "recognize_device", key)).toBe(false);
  await confirm(first, await askForCode(first));
  expect(await rpc(first, "recognize_device", key)).toBe(true);

  const second = await signInAgain(desk);
  expect(await rpc(second, "recognize_device", { device_key: crypto.randomUUID() })).toBe(false);
  expect(await rpc(second, "recognize_device", key)).toBe(true);
  expect(await isLetIn(second)).toBe(true);

  await forget(desk, second);
  expect(await rpc(await signInAgain(desk), "recognize_device", key)).toBe(false);
});

test("someone who is made staff while signed in needs a code, and keeps their precinct meanwhile", async () => {
  const [staff, person] = [await office.staff(), await signInAgain(await office.supporter())];
  const [{ id: precinct }] = await query(
    "insert into public.precincts (pctid_txt, name, county) values ('1', 'Ames 1', 'Story') returning id",
  );
  await rpc(person, "recognize_device", { device_key: crypto.randomUUID() });
  await rpc(staff, "appoint_captain", { target_user_id: person.id, target_precinct_id: precinct });
  await rpc(staff, "set_user_role", { target_user_id: person.id, new_role: "staff" });

  const asked = "select private.can('turf.manage', $1) as here, private.can('turf.manage') as all";
  expect(await queryAs(person, asked, [precinct])).toEqual([{ here: true, all: false }]);
});

test("a staff invitation confirms the sign-up's own session, and no later one", async () => {
  const { campaign } = office;
  const invited = await signUpWith({ invitation_code: await newStaffCode(campaign) }, campaign);
  expect([await isLetIn(invited), await isLetIn(await signInAgain(invited))]).toEqual([
    true,
    false,
  ]);
});

test("no account can call itself one of the demo's", async () => {
  const claim = { demo: true, app_metadata: { demo: true } };
  const person = await signUpWith(claim, office.campaign);
  await query("update public.profiles set role = 'staff' where user_id = $1", [person.id]);
  const { auth } = await apiClient(office.campaign);
  await auth.signInWithPassword(person.credentials);
  await auth.updateUser({ data: claim, app_metadata: claim });
  expect(await isLetIn(person)).toBe(false);
});

test.for([
  ["send-contact-invites", { contact_ids: [crypto.randomUUID()] }],
  [
    "send-enhanced-emails",
    { type: "newsletter", to: ["pat@example.com"], data: { subject: "News", content: "Hello" } },
  ],
])("%s, which is open to all but does more for staff, waits for the code", async ([name, body]) => {
  const reply = await office.call(await onNewDevice(), name, body);
  expect(reply).toMatchObject({ status: 403, body: { code: "needs_code" } });
});

test("with no code, a staff phone's own work is applied, and its work as staff is held", async () => {
  const [staff, owner] = [await onNewDevice(), await newSupporter(office.campaign)];
  const [{ id: precinct_id }] = await query(
    "insert into public.precincts (pctid_txt, name, county, notes) values ('2', 'Ames 2', 'Story', 'Ours') returning id",
  );
  const [own, theirs] = [
    await staff.addContact({ precinct_id }),
    await owner.addContact({ precinct_id }),
  ];
  const batch = [
    mutation("contact.edit", { id: theirs, changes: { relationship: "Neighbor" } }),
    mutation("invite.send", { contact_ids: [own, theirs], message: "Join us" }),
    mutation("contact.set_status", { precinct_id, contact_ids: [own], status: "invited" }),
    mutation("precinct.edit", { precinct_id, changes: { priority_level: "high" } }),
    mutation("contact.edit", { id: own, changes: { relationship: "Friend" } }),
    mutation("contact.edit", { id: "not an id", changes: {} }),
  ];
  const statuses = async () => (await staff.push(...batch)).map(({ status }) => status);
  const pull = (cursor?) => rpc(staff, "sync_pull", { tables: ["precincts", "profiles"], cursor });

  expect(await statuses()).toEqual(["held", "held", "held", "held", "applied", "refused"]);
  const before = await pull();
  expect(before.changes.profiles.columns.needs_code).toEqual([true]);
  expect(before.changes.precincts.columns.notes).not.toContain("Ours");

  await confirm(staff, await askForCode(staff));
  const after = await pull(before.cursor);
  expect(after.changes.profiles.columns.needs_code).toEqual([false]);
  expect(after.changes.precincts.columns.notes).toContain("Ours");
  expect(await statuses()).toEqual([...Array(5).fill("applied"), "refused"]);
});

test.for([
  ["sign-in", "15 minutes"],
  ["password-reset", "1 hour"],
  ["verification", "24 hours"],
])("a %s code is not sent once it is %s old, or has been replaced", async ([kind, age]) => {
  const queue = (address, code) =>
    query("select private.queue_email($1, $2, $3::text::jsonb)", [
      kind,
      address,
      JSON.stringify({ code, token: "t", token_hash: "t" }),
    ]);
  await queue("late@example.com", "111111");
  await query("update private.messages set created_at = now() - $1::text::interval", [age]);
  await queue("twice@example.com", "222222");
  await queue("twice@example.com", "333333");

  expect(await office.dispatch()).toMatchObject([{ text: expect.stringContaining("333333") }]);
  expect(await query("select reason from private.messages order by created_at")).toEqual([
    { reason: "code_expired" },
    { reason: "code_replaced" },
    { reason: null },
  ]);
});
