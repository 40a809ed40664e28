import { beforeEach, expect, test } from "vitest";
import { AT_NIGHT } from "../support/hours.ts";
import { newAddress, SITE } from "../support/post-office.ts";
import { startResend } from "../support/resend.ts";
import { booked, hoursFromNow, plannedEvent } from "../support/shifts.ts";
import { startSmtp } from "../support/smtp.ts";
import { newNumber, useTexting } from "../support/texting.ts";

const texting = useTexting();
const { office, query, ask } = texting;

beforeEach(() => query("delete from public.events"));

const HOME = {
  is_address_private: true,
  private_details: "The side door is open.",
  host_name: "Rae",
  host_phone: "515-555-0142",
};

const plan = (event?) => plannedEvent(office.campaign, event);

async function signUp(shiftId: string, who = {}, source?: string) {
  const email = newAddress();
  return { email, ...(await booked(office.campaign, shiftId, { email, ...who }, source)) };
}

const agree = (address: string, channel: string, granted = true) =>
  query("select private.record_consent($1, $2, $3, 'proven', 'Yes', 'A test')", [
    address,
    channel,
    granted,
  ]);

const headings = async () =>
  (await office.dispatch()).map(({ to, subject }) => [to, subject.split(":")[0]]);

const unfolded = (file: string) => file.replaceAll("\r\n ", "");

/** As if the shift had been this much sooner all along, and what was sent had gone a week ago. */
async function skipTo(shiftId: string, startsInHours: number) {
  await query(
    "update private.shifts set starts_at = $2::text::timestamptz, ends_at = $3::text::timestamptz where id = $1",
    [shiftId, hoursFromNow(startsInHours), hoursFromNow(startsInHours + 2)],
  );
  await query("delete from private.messages where status = 'waiting'");
  await query("update private.messages set created_at = created_at - interval '7 days'");
}

const mark = (rsvp, attendance: string) =>
  query("update private.rsvps set attendance = $2 where id = $1", [rsvp.id, attendance]);

test("a confirmation arrives by SMTP with its link and a calendar file, right after the clocks change", async () => {
  const title = "Knock; talk, and Ñ\\listen";
  const { shiftId } = await plan({
    shifts: [{ starts_at: "2099-03-08T15:00:00Z" }],
    details: { ...HOME, title },
  });
  const pat = await signUp(shiftId);
  const smtp = await startSmtp();
  await office.dispatch(smtp.settings());

  const [{ to, email }] = smtp.received;
  expect([to, email.subject]).toEqual([[pat.email], `You're signed up: ${title}, Sunday, Mar 8`]);
  for (const part of ["10:00 AM to 12:00 PM", "1325 6th St", "side door", "515-555-0142"]) {
    expect(email.text).toContain(part);
  }
  expect(email.text).toContain(`${SITE}/rsvp?token=${pat.token}\n`);
  expect(email.attachments).toMatchObject([{ filename: "shift.ics", mimeType: "text/calendar" }]);
  expect(Buffer.from(email.attachments[0].content).toString().split(/\r?\n/)).toEqual(
    expect.arrayContaining([
      `UID:${pat.id}`,
      "DTSTART:20990308T150000Z",
      "DTEND:20990308T170000Z",
      "SUMMARY:Knock\\; talk\\, and Ñ\\\\listen",
    ]),
  );
});

test("Resend gets the file in base64, and a retry that is the same in every word", async () => {
  const pat = await signUp((await plan()).shiftId);
  const resend = await startResend([500, {}]);
  await office.dispatch(resend.settings);
  await office.wait("1 hour");
  await office.dispatch(resend.settings);

  const [first, second] = resend.asked.map(({ body }) => body);
  expect(second).toEqual(first);
  expect(atob(first.attachments[0].content)).toContain(`UID:${pat.id}`);
});

test("someone who waits is told nothing private, until a place opens", async () => {
  const { shiftId } = await plan({ shifts: [{ capacity: 1 }], details: HOME });
  const [pat, sam] = [await signUp(shiftId), await signUp(shiftId, { name: "Sam Ray" })];
  const [, waiting] = await office.dispatch();
  expect(waiting.subject).toMatch(/^You're on the waiting list/);
  expect(JSON.stringify(waiting)).not.toMatch(/Brookside|1325|Rae\b|side door|0142|VCALENDAR/);

  await query("select private.cancel_rsvp($1)", [pat.id]);
  const emails = await office.dispatch();
  const [left, moved] = [pat, sam].map(({ email }) => emails.find(({ to }) => to === email));
  expect(left.attachments[0].content).toContain("STATUS:CANCELLED");
  expect(JSON.stringify(left)).not.toMatch(/Brookside|1325|Rae\b|side door|0142/);
  expect(moved.subject).toMatch(/^A place opened for you/);
  expect(moved.text).toMatch(/Hi Sam,.*1325 6th St.*side door.*&confirm=1/s);
});

test("several changes make one message for each person on the shift, who must confirm again", async () => {
  const { id, shiftIds } = await plan({ shifts: [{ capacity: 1 }, {}] });
  const [going, waiting] = [await signUp(shiftIds[0]), await signUp(shiftIds[0])];
  const other = await signUp(shiftIds[1]);
  await query("update private.rsvps set confirmed_at = now()");
  await office.dispatch();

  await query("update private.event_details set description = 'Bring a hat.'");
  await query("update private.shifts set capacity = 1 where id = $1", [shiftIds[1]]);
  expect(await headings()).toEqual([]);

  for (const start of ["2099-05-02T14:00Z", "2099-05-02T15:00Z"]) {
    await query(
      "update private.shifts set starts_at = $2::text::timestamptz, ends_at = '2099-05-02T17:00Z' where id = $1",
      [shiftIds[0], start],
    );
  }
  const emails = await office.dispatch();
  expect(emails.map(({ to }) => to).sort()).toEqual([going.email, waiting.email].sort());
  expect(emails.find(({ to }) => to === going.email).attachments[0].content).toContain(
    "DTSTART:20990502T150000Z",
  );
  expect(await query("select id from private.rsvps where confirmed_at is not null")).toEqual([
    { id: other.id },
  ]);

  await query("update public.events set location = 'Moore Park' where id = $1", [id]);
  const moved = await office.dispatch();
  expect(moved.map(({ text }) => text.includes("Moore Park"))).toEqual([true, true, true]);
  expect(
    moved.flatMap(({ attachments }) => attachments ?? []).map(({ content }) => unfolded(content)),
  ).toEqual(Array(2).fill(expect.stringContaining("LOCATION:Moore Park\\, 1325 6th St")));
});

test("a cancellation tells everyone who was still on it, once", async () => {
  const { id, shiftId } = await plan({ shifts: [{ capacity: 2 }] });
  const [gone, ...rest] = [await signUp(shiftId), await signUp(shiftId), await signUp(shiftId)];
  await query("select private.cancel_rsvp($1)", [gone.id]);
  rest.push(await signUp(shiftId));
  await office.dispatch();

  await query("update public.events set cancelled_at = now() where id = $1", [id]);
  expect((await headings()).sort()).toEqual(rest.map(({ email }) => [email, "Cancelled"]).sort());
  await query("update private.shifts set cancelled_at = now()");
  await query("update private.event_details set address = 'Elsewhere'");
  expect(await headings()).toEqual([]);
});

test.for([
  ["2027-03-14T10:00-05:00", "2027-03-13T10:00-06:00"],
  ["2027-03-15T00:30-05:00", "2027-03-14T10:00-05:00"],
  ["2026-11-01T18:00-06:00", "2026-10-31T10:00-05:00"],
])("a shift at %s is reminded of at %s", async ([starts, reminded]) => {
  const [{ at }] = await query(
    "select private.iso_time(private.reminder_time($1::text::timestamptz, 'America/Chicago')) as at",
    [starts],
  );
  expect(at).toBe(new Date(reminded).toISOString());
});

test("the reminder goes once, the day before, to those with a place who have not just heard", async () => {
  const { shiftId } = await plan({ shifts: [{ capacity: 2 }] });
  const [pat, sure] = [await signUp(shiftId), await signUp(shiftId)];
  await signUp(shiftId);
  await office.dispatch();
  await skipTo(shiftId, 60);
  expect(await headings()).toEqual([]);

  await skipTo(shiftId, 10);
  await query("update private.rsvps set confirmed_at = now() where id = $1", [sure.id]);
  const late = await signUp((await plan({ shifts: [{ starts_at: hoursFromNow(10) }] })).shiftId);
  expect((await headings()).sort()).toEqual(
    [
      [pat.email, "Are you still coming"],
      [sure.email, "See you soon"],
      [late.email, "You're signed up"],
    ].sort(),
  );
  expect(await headings()).toEqual([]);
});

test("those who came are thanked once, with the next shift that has room", async () => {
  const { shiftIds } = await plan({ shifts: [{}, {}] });
  const [came, absent] = [await signUp(shiftIds[0]), await signUp(shiftIds[0])];
  const twice = await booked(office.campaign, shiftIds[1], { id: came.guest_id });
  await signUp((await plan({ shifts: [{ capacity: 1, starts_at: hoursFromNow(80) }] })).shiftId);
  await plan({ visibility: "link", shifts: [{ starts_at: hoursFromNow(90) }] });
  const next = await plan({ shifts: [{ starts_at: hoursFromNow(100) }] });
  await skipTo(shiftIds[0], -6);
  await skipTo(shiftIds[1], -4);
  const [walkIn, agreed] = [
    await signUp(shiftIds[1], {}, "roster"),
    await signUp(shiftIds[1], {}, "roster"),
  ];
  await agree(agreed.email, "email");
  for (const rsvp of [came, twice, walkIn, agreed]) await mark(rsvp, "attended");
  await mark(absent, "no_show");

  const emails = await office.dispatch();
  expect(emails.map(({ to }) => to).sort()).toEqual([came.email, agreed.email].sort());
  expect(emails[0].text).toContain(`Sign up:\n${SITE}/events/${next.id}`);
  expect(await headings()).toEqual([]);
});

test("a text needs consent and waits for the morning, and an opt-out holds for e-mail", async () => {
  const { shiftId } = await plan();
  const [agreed, unasked, optedOut] = [newNumber(), newNumber(), newAddress()];
  await agree(agreed, "text");
  await agree(optedOut, "email", false);
  const pat = await signUp(shiftId, { email: null, phone: agreed });
  await signUp(shiftId, { email: optedOut, phone: unasked });

  expect(await office.dispatch(AT_NIGHT)).toEqual([]);
  expect(await office.dispatch()).toMatchObject([
    {
      to: agreed,
      text: expect.stringMatching(`signed up.*${pat.token}.*Reply STOP`.replaceAll(".*", "[^]*")),
    },
  ]);
});

test("nothing goes once the shift is over or the guest is gone, nor is a stranger's address flooded", async () => {
  const [past, coming] = [await plan(), await plan()];
  await signUp(past.shiftId);
  await query(
    "update private.shifts set starts_at = now() - interval '3 hours', ends_at = now() where id = $1",
    [past.shiftId],
  );
  await query("delete from private.guests where id = $1", [
    (await signUp(coming.shiftId)).guest_id,
  ]);
  expect(await headings()).toEqual([]);

  const email = newAddress();
  for (let at = 0; at < 22; at++)
    await signUp(coming.shiftId, { email, name: `win.example/${at}` });
  const emails = await office.dispatch();
  expect(emails).toHaveLength(20);
  expect(JSON.stringify(emails)).not.toContain("win.example");
});

test("an invitation leads to the event, and skips those who have signed up", async () => {
  const { id, shiftId } = await plan();
  const [invited, coming] = [newNumber(), newNumber()];
  await query("delete from private.guests");
  await texting.subscribe(invited, coming);
  await signUp(shiftId, { email: null, phone: coming });
  await office.dispatch();

  const invitation = { subject: "Come", text_content: "Join us.", event_id: id };
  await ask("send_announcement", { announcement_id: crypto.randomUUID(), ...invitation });
  const texts = await office.dispatch();
  expect(texts.find(({ to }) => to === invited).text).toContain(`Sign up: ${SITE}/events/${id}`);
  expect(texts.map(({ to }) => to)).not.toContain(coming);

  await ask("send_announcement", { announcement_id: crypto.randomUUID(), ...invitation });
  await query("update public.events set cancelled_at = now()");
  expect((await office.dispatch()).map(({ to }) => to)).toEqual([coming]);
  await expect(
    ask("send_announcement", { announcement_id: crypto.randomUUID(), ...invitation }),
  ).rejects.toThrow("Nobody can sign up");
});
