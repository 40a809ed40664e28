import { sql } from "kysely";
import { expect, inject, onTestFinished, test } from "vitest";
import { openDatabase } from "#local/database.ts";
import { migrate } from "#local/migrate.ts";
import { withBackup } from "../../cli/backup/backup-file.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { Random } from "../../simulator/random.ts";
import { createDatabase } from "../support/databases.ts";
import { scratchFolder } from "../support/folders.ts";
import { fixturePath } from "./releases.ts";

const HOUSEHOLDS = 250;

/** Rows of every kind that 0.1.0 kept of consent, on a few addresses and in any order of time. */
function answersOf(place: number, random: Random): string[] {
  const emails = [`ann${place}@example.com`, `bo${place}@example.com`];
  const line = 7125550000 + 2 * place;
  const phones = [`${line}`, `${line + 1}`];
  const email = () => random.pick([...emails, emails[0].toUpperCase()]);
  const phone = () => random.pick([...phones, `+1 ${line}`, `+${line}`, `${line} x12`]);
  const hours = () => random.between(1, 12);
  const ago = (count = hours()) => `now() - interval '${count} hours'`;
  const wording = () => (random.chance(0.7) ? "'Yes'" : "null");
  const some = (most: number, make) => Array.from({ length: random.between(0, most) }, make).flat();
  const box = (own?: string) =>
    random.chance(0.5) ? `'email', '${own ?? email()}'` : `'text', '${phone()}'`;
  const name = "'Pat', 'Lee'";
  const both = () => `'${email()}', '${phone()}', ${wording()}, ${wording()}, ${ago()}`;
  const columns = "first_name, last_name, email, phone, email_consent, sms_consent, created_at";

  const form = () =>
    random.pick([
      `public.leads (source, ${columns}) values ('signup', ${name}, ${both()})`,
      `public.business_card_contacts (${columns}) values (${name}, ${both()})`,
      `public.volunteer_requests (interest, ${columns}) values ('event', ${name}, ${both()})`,
      `public.subscriptions (email, email_consent, created_at) values ('${email()}', 'Yes', ${ago()})`,
      `public.contact_messages (name, message, email, email_consent, created_at)
        values ('Pat', 'Hi', '${email()}', ${wording()}, ${ago()})`,
    ]);

  function contact() {
    const id = random.uuid();
    const recorder = () =>
      random.pick([
        "null, true",
        "null, false",
        ...[true, true, false].map(
          (is) =>
            `(select user_id from public.profiles where email_verified = ${is} limit 1), false`,
        ),
      ]);
    const answer = () => {
      const by = recorder();
      return `public.contact_consents
        (contact_id, channel, address, granted, wording, given_at, given_where, recorded_by, is_self_given)
        values ('${id}', ${box()}, ${by.endsWith("true") || random.chance(0.7)}, 'Yes', ${ago()}, 'Fair', ${by})`;
    };
    return [
      `public.supporter_contacts
        (id, is_personal, contact_name, contact_email, contact_phone_number, do_not_contact, archived_at)
        values ('${id}', false, 'Pat', '${email()}', '${phone()}', ${random.chance(0.1)},
          ${random.chance(0.1) ? "now()" : "null"})`,
      ...some(4, answer),
    ];
  }

  function account(own: string) {
    const id = random.uuid();
    const isVerified = random.chance(0.6);
    let hour = 13;
    const answer = () => {
      hour -= random.between(1, 3);
      return `private.account_consents (user_id, channel, address, granted, wording, given_where, given_at)
        values ('${id}', ${box(random.chance(0.9) ? own : undefined)}, ${random.chance(0.6)}, 'Yes',
          '${random.pick(["Sign-up", "My Account", "My Account"])}', ${ago(hour)})`;
    };
    return [
      `auth.users (id, email) values ('${id}', '${own}')`,
      `public.profiles (user_id, email, email_verified, email_verified_at)
        values ('${id}', '${own}', ${isVerified}, ${isVerified ? ago() : "null"})`,
      `public.activists (user_id) values ('${id}')`,
      ...some(4, answer),
    ];
  }

  const known = (address: string) =>
    `private.addresses (address, opted_out_at, bounced_at)
      values ('${address}', ${random.chance(0.15) ? ago() : "null"}, ${random.chance(0.05) ? ago() : "null"})`;
  return [
    ...emails.filter(() => random.chance(0.4)).flatMap(account),
    ...some(3, form),
    ...some(2, contact),
    ...[...emails, ...phones].map(known),
  ].map((insert) => `insert into ${insert}`);
}

const SUBSCRIBERS = "select address from private.subscribers";
const CONTACTS_ANSWERS = "select * from public.contact_consents order by id";

test("after the upgrade from 0.1.0 nobody may be written to who could not be, and the others still can", async () => {
  const databaseUrl = inject("postgresUrl") ? await createDatabase() : undefined;
  const driver = await withBackup(
    fixturePath("0.1.0", "backup.zip"),
    async ({ manifest, rows }) => {
      const { migrations } = manifest;
      const opened = await openDatabase({ dataDir: scratchFolder(), databaseUrl, migrations });
      onTestFinished(() => opened.driver.connection.close());
      await loadRows(opened.driver.connection.kysely, rows());
      return opened.driver;
    },
  );
  const rows = async (text) => (await sql.raw(text).execute(driver.connection.kysely)).rows;
  const column = async (text) => (await rows(text)).flatMap(Object.values);
  const less = (all, some) => all.filter((one) => !some.includes(one));

  const inTheDemo = await column(SUBSCRIBERS);
  const random = new Random(1);
  const inserts = Array.from({ length: HOUSEHOLDS }, (_, place) => answersOf(place, random)).flat();
  await driver.runScript(`set session_replication_role = replica;
    ${inserts.join(";\n")};
    insert into private.addresses (address, opted_out_at)
    values ('link@example.com', now()), ('spam@example.com', now());
    insert into private.messages (kind, recipient, data, status, reason)
    values ('newsletter', 'spam@example.com', '{}', 'sent', 'complained');
    reset session_replication_role`);

  const before = {
    subscribers: await column(SUBSCRIBERS),
    optedOut: await column("select address from private.addresses where opted_out_at is not null"),
    answers: await rows(CONTACTS_ANSWERS),
    withdrawn: await column(`
      select contact_id || address from (
        select distinct on (1, 2) contact_id, private.address_key(address) as address, granted
        from public.contact_consents order by 1, 2, id desc
      ) as latest where not granted`),
    // 0.1.0 passed over an unverified account's no, and let a volunteer's tick undo any account's.
    saidNoInAccount: await column(`
      select private.address_key(address) from private.account_consents where not granted`),
    // It also let a tick that was given before a withdrawal, and synced after it, undo it.
    tickedLate: await column(`
      select private.address_key(tick.address)
      from public.contact_consents as tick
      join public.contact_consents as withdrawal using (contact_id)
      where tick.granted and not withdrawal.granted
        and private.address_key(tick.address) = private.address_key(withdrawal.address)
        and tick.id > withdrawal.id and tick.given_at < withdrawal.given_at`),
    // Their own last word was a yes, in a verified account.
    turnedOnAgain: await column(`
      select address from private.subscribers
      where address in (
        select private.address_key(yes.address)
        from private.account_consents as yes
        join public.profiles using (user_id)
        where granted and email_verified and lower(email) = lower(yes.address) and given_where = 'My Account'
          and not exists (
            select from private.account_consents as no
            where lower(no.address) = lower(yes.address) and not no.granted and no.given_at >= yes.given_at
          )
      )`),
  };
  await migrate(driver);

  const subscribers = await column(SUBSCRIBERS);
  const optedOut = await column(
    "select address from private.standings where standing = 'opted_out'",
  );
  const withdrawn = await column("select contact_id || address from private.withdrawals");
  expect(less(subscribers, before.subscribers)).toEqual([]);
  expect(less(before.optedOut, optedOut)).toEqual([]);
  expect(less(before.withdrawn, withdrawn)).toEqual([]);

  const lost = less(before.subscribers, subscribers);
  expect(less(lost, [...before.saidNoInAccount, ...before.tickedLate])).toEqual([]);
  expect(less([...inTheDemo, ...before.turnedOnAgain], subscribers)).toEqual([]);
  expect(less(optedOut, [...before.optedOut, ...before.saidNoInAccount])).toEqual([]);
  expect(await rows(CONTACTS_ANSWERS)).toEqual(before.answers);
  const kinds =
    "select said_by from private.opt_outs where address ~ '^(link|spam)@' order by address";
  expect(await column(kinds)).toEqual(["proven", "provider"]);

  for (const cases of [inTheDemo, lost, before.optedOut, before.withdrawn, before.turnedOnAgain])
    expect(cases.length).toBeGreaterThan(3);
});
