import { beforeEach, expect, test } from "vitest";
import { newAddress, recipients } from "../support/post-office.ts";
import { eventVisitor } from "../support/rsvps.ts";
import { plannedEvent } from "../support/shifts.ts";
import { rpc } from "../support/staff-calls.ts";
import { newNumber, useTexting } from "../support/texting.ts";
import { MAY_EMAIL, MAY_TEXT } from "../support/visitors.ts";

const texting = useTexting();
const { office, query } = texting;
const { call, send, standing, view } = eventVisitor(() => office.campaign);

beforeEach(() => query("delete from public.events"));

const plan = (...capacities: Array<number | null>) =>
  plannedEvent(office.campaign, { shifts: capacities.map((capacity) => ({ capacity })) });

const cancel = (token: string, shift_id: string) => call("cancel_by_token", { token, shift_id });

const tokenIn = ({ text }) => /token=([\w-]+)/.exec(text)[1];

const roster = () =>
  query(`select email, status from private.rsvps left join private.guests on guests.id = guest_id
    where status <> 'cancelled' order by asked_at`);

const mayEmail = async (address: string) =>
  (await query("select private.standing($1, 'email') = 'agreed' as may", [address]))[0].may;

test("a form that is sent twice books once and writes once", async () => {
  const { shiftId } = await plan(5);
  const form = await send(shiftId, { email_consent: MAY_EMAIL, sms_consent: null });
  expect(recipients(await office.dispatch())).toEqual([form.email]);
  await send(shiftId, form);
  expect(await office.dispatch()).toEqual([]);
  expect(await roster()).toEqual([{ email: form.email, status: "going" }]);
  await expect(send(shiftId, { key: form.key })).rejects.toThrow("used for another sign-up");
});

test("the waiting list moves up in order", async () => {
  const { shiftId } = await plan(1);
  const forms = [await send(shiftId), await send(shiftId), await send(shiftId)];
  const standings = () => Promise.all(forms.map(({ key }) => standing(key)));
  expect(await standings()).toEqual(["going", 1, 2]);
  await cancel(forms[0].key, shiftId);
  await cancel(forms[0].key, shiftId);
  expect(await standings()).toEqual(["cancelled", "going", 1]);
});

test("the mailed link confirms and moves, and gives up a place only for another", async () => {
  const [morning, noon, full] = (await plan(1, 1, 1)).shiftIds;
  await send(morning);
  const token = tokenIn((await office.dispatch())[0]);
  await send(full);

  expect((await view(token)).sign_ups).toMatchObject([{ is_confirmed: false }]);
  await call("confirm_by_token", { token, shift_id: morning });
  expect((await view(token)).sign_ups).toMatchObject([{ is_confirmed: true }]);

  const move = (shift_id: string) =>
    call("book_by_token", { token, shift_id, instead_of: morning });
  await move(full);
  expect([await standing(token, morning), await standing(token, full)]).toEqual(["going", 1]);
  await expect(call("confirm_by_token", { token, shift_id: full })).rejects.toThrow(
    "not have a place",
  );
  await move(noon);
  await move(noon);
  expect([await standing(token, morning), await standing(token, noon)]).toEqual([
    "cancelled",
    "going",
  ]);
});

test("a form's page asks again after a new start time", async () => {
  const { shiftId } = await plan(1);
  const { key: token } = await send(shiftId);
  const confirm = () => call("confirm_by_token", { token, shift_id: shiftId });
  await confirm();
  await query("update private.shifts set starts_at = starts_at + interval '1 hour'");
  expect((await view(token)).sign_ups).toMatchObject([{ is_confirmed: false }]);
  await confirm();
  expect((await view(token)).sign_ups).toMatchObject([{ is_confirmed: true }]);
});

test("someone who moves to another shift is not told that they are no longer signed up", async () => {
  const [morning, noon] = (await plan(1, 1)).shiftIds;
  const headings = async () =>
    (await office.dispatch()).map(({ subject }) => subject.split(":")[0]).sort();
  const { key: token } = await send(morning);
  await office.dispatch();

  await call("book_by_token", { token, shift_id: noon, instead_of: morning });
  expect(await headings()).toEqual(["You're off one shift", "You're signed up"]);
  await cancel(token, noon);
  expect(await headings()).toEqual(["You're no longer signed up"]);
});

test("a link books another event once, and changes nobody else's shift", async () => {
  const [{ shiftId }, next] = [await plan(5), await plan(5)];
  const { key: token } = await send(shiftId);
  await expect(cancel(token, next.shiftId)).rejects.toThrow("not signed up");
  await expect(cancel(crypto.randomUUID(), shiftId)).rejects.toThrow("no longer leads");

  const book = () => call("book_by_token", { token, shift_id: next.shiftId });
  const nextToken = await book();
  expect(await book()).toBe(nextToken);
  expect((await view(nextToken)).event.id).toBe(next.id);
  expect(await roster()).toHaveLength(2);
});

test.each([
  ["has room", 9],
  ["is full", 1],
])("naming someone on a shift that %s tells nothing, and takes nothing", async (_, capacity) => {
  const { shiftId } = await plan(capacity);
  const pat = await send(shiftId, { phone: newNumber() });
  await call("confirm_by_token", { token: pat.key, shift_id: shiftId });
  const own = tokenIn((await office.dispatch())[0]);

  async function seenBy(fields) {
    const { key } = await send(shiftId, fields);
    const mail = await office.dispatch();
    const reply = await call("get_rsvp_by_token", { token: key });
    await cancel(key, shiftId);
    const sign_ups = reply.sign_ups.map(({ id, ...rest }) => rest);
    return { mail, reply: { ...reply, sign_ups } };
  }
  const known = await seenBy({ email: pat.email.toUpperCase() });
  expect(known.reply).toEqual((await seenBy({})).reply);
  expect(JSON.stringify(known.reply)).not.toContain(own);
  expect(known.mail.map((mail) => [mail.to, tokenIn(mail)])).toEqual([[pat.email, own]]);
  expect(await roster()).toEqual([{ email: pat.email, status: "going" }]);
});

test("whoever signs someone up first cannot cancel their own later sign-up", async () => {
  const { shiftId } = await plan(1);
  const other = await send(shiftId);
  const own = await send(shiftId, { email: other.email });
  await cancel(other.key, shiftId);
  expect(await standing(own.key)).toBe("going");
  await cancel(own.key, shiftId);
  expect(await roster()).toEqual([]);
});

test("a corrected address keeps its place or turn and gets the confirmation, and the typo is forgotten", async () => {
  const { shiftId } = await plan(1);
  const agreed = { email_consent: MAY_EMAIL };
  const typos = [await send(shiftId, agreed), await send(shiftId, agreed)];
  const last = await send(shiftId);
  const strays = (await office.dispatch()).filter(({ to }) => to !== last.email);
  expect(strays).toHaveLength(2);

  const mended = [];
  for (const { key } of typos) mended.push(await send(shiftId, { ...agreed, corrects: [key] }));
  await send(shiftId, mended[0]);
  expect(await roster()).toEqual([
    { email: mended[0].email, status: "going" },
    { email: mended[1].email, status: "waiting" },
    { email: last.email, status: "waiting" },
  ]);
  expect(recipients(await office.dispatch()).sort()).toEqual(
    mended.map(({ email }) => email).sort(),
  );
  for (const mail of strays) expect(await view(tokenIn(mail))).toBeNull();
  expect([await mayEmail(typos[0].email), await mayEmail(mended[0].email)]).toEqual([false, true]);
  expect(await query("select from private.guests where email = $1", [typos[0].email])).toEqual([]);
});

test("a correction to an address that is on the shift frees the extra place, and still writes", async () => {
  const { shiftId } = await plan(5);
  const { email } = await send(shiftId);
  const typo = await send(shiftId);
  await office.dispatch();
  await send(shiftId, { email, corrects: [typo.key] });
  expect(await roster()).toEqual([{ email, status: "going" }]);
  expect(recipients(await office.dispatch())).toEqual([email]);
});

test("a number is texted only once its box is checked, in a correction too", async () => {
  const { shiftId } = await plan(5);
  const form = await send(shiftId, { email: null, phone: newNumber() });
  expect(await texting.dispatch()).toEqual([]);
  const corrected = { ...form, sms_consent: MAY_TEXT, corrects: [form.key] };
  await send(shiftId, corrected);
  expect(await texting.dispatch()).toEqual([form.phone]);
  await send(shiftId, corrected);
  expect(await texting.dispatch()).toEqual([]);
});

test("an account takes over its place as a guest, unless it is deactivated", async () => {
  const { id, shiftId } = await plan(1);
  const robin = await office.supporter();
  await send(shiftId, { name: "Robin Tester", email: robin.credentials.email });
  const waiting = await send(shiftId);
  const join = () => rpc(robin, "send_member_rsvp", { shift_ids: [shiftId] });

  const token = await join();
  expect(await join()).toBe(token);
  expect([await standing(token), await standing(waiting.key)]).toEqual(["going", 1]);
  expect(await rpc(robin, "get_public_event", { event_id: id })).toMatchObject({ token });
  expect(await roster()).toHaveLength(2);

  await texting.ask("deactivate_user", { target_user_id: robin.id });
  await expect(call("book_by_token", { token, shift_id: shiftId })).rejects.toThrow("deactivated");
});

test("a faulty form is refused with its cause, a bot's is dropped, and neither is stored", async () => {
  const [{ shiftId }, other] = [await plan(5), await plan(5)];
  const many = (length: number) => Array.from({ length }, () => shiftId);
  for (const [fields, cause] of [
    [{ name: " " }, "The name"],
    [{ name: null }, "The name"],
    [{ name: "x".repeat(121) }, "120"],
    [{ name: "Pat\nLee" }, "one line"],
    [{ email: null }, "e-mail address or a phone"],
    [{ email: "pat@example" }, "whole e-mail"],
    [{ email: `${"x".repeat(250)}@example.com` }, "whole e-mail"],
    [{ phone: "555-0134" }, "ten digits"],
    [{ sms_consent: MAY_TEXT }, "need a phone"],
    [{ email_consent: "x".repeat(1001) }, "wording"],
    [{ key: null }, "its key"],
    [{ corrects: many(101) }, "at most 100"],
    [{ shift_ids: [] }, "1 to 50"],
    [{ shift_ids: many(51) }, "1 to 50"],
    [{ shift_ids: [shiftId, other.shiftId] }, "one event"],
  ]) {
    await expect(send(shiftId, fields)).rejects.toThrow(cause);
  }
  await send(shiftId, { website: "https://example.com" });
  expect(await roster()).toEqual([]);
});

test("an address, a link, a home and a network each have a limit", async () => {
  const details = { is_address_private: true };
  const [{ shiftId }, home] = [await plan(null), await plannedEvent(office.campaign, { details })];
  const email = newAddress();
  const { key } = await send(shiftId);
  for (const [allowed, act] of [
    [20, () => send(shiftId, { email })],
    [30, () => cancel(key, shiftId)],
    [40, () => send(home.shiftId)],
  ]) {
    for (let count = 0; count < allowed; count++) await act();
    await expect(act()).rejects.toThrow("too many sign-ups");
  }
  await query(
    "select public.count_use('rsvp', private.caller_network(), 1000, 600) from generate_series(1, 1000)",
  );
  await expect(send(shiftId)).rejects.toThrow("Too many requests");
});
