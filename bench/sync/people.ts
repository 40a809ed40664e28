import { createHash, randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import type { Sql } from "postgres";
import { consentWording } from "#campaign/consent-wording.ts";
import { consentsToRecord } from "#domain/consent/consent.ts";
import type { Person } from "./contestant.ts";

const FIRST_NAMES = "Ann Bo Carmen Dale Eli Fay José Kim Luis Marge Ned Opal Pat Ruth".split(" ");
const MAIL_HOSTS = ["example.com", "example.org", "mail.example.net"];
const NOTES = ["Wants a yard sign", "Asked about the farm bill", "Can drive people on the day"];

/** Names and numbers come from a digest, so that they compress no better than real ones. */
function person(number: number): Person {
  const digest = createHash("sha256").update(String(number)).digest();
  const pick = <Item>(items: Item[], at: number) => items[digest.readUInt8(at) % items.length];
  const chance = (share: number, at: number) => digest.readUInt8(at) < share * 256;
  const letters = [0, 1, 2, 3, 4, 5, 6].map((at) =>
    pick([...(at % 2 ? "aeiou" : "bdghklmnrst")], at),
  );
  const surname = letters.join("");

  const email = chance(0.9, 7) ? `${surname}${number}@${pick(MAIL_HOSTS, 8)}` : null;
  const hasPhone = !email || chance(0.7, 9);
  return {
    id: randomUUID(),
    contact_name: `${pick(FIRST_NAMES, 10)} ${surname.replace(/./, (first) => first.toUpperCase())}`,
    contact_email: email,
    contact_phone_number: hasPhone ? String(5_152_000_000 + (digest.readUInt32BE(11) % 8e6)) : null,
    address: null,
    relationship: null,
    notes: chance(0.1, 15) ? (pick(NOTES, 16) ?? null) : null,
    email_consent: email !== null && chance(0.8, 17),
    text_consent: hasPhone && chance(0.5, 18),
  };
}

/** The same people at every call, under new ids. */
export function madeUpPeople(count: number, first = 0): Person[] {
  return Array.from({ length: count }, (_, index) => person(first + index));
}

function consentsOf(people: Person[]) {
  return people.flatMap((one) =>
    consentsToRecord(null, one, consentWording).map((consent) => ({ id: one.id, ...consent })),
  );
}

/** As if they had been sent a hundred at a time. */
export async function storeOnServer(sql: Sql, owner: string, people: Person[]): Promise<void> {
  for (let start = 0; start < people.length; start += 100) {
    const some = people.slice(start, start + 100);
    await sql`
      with added as (
        insert into public.supporter_contacts (
          id, supporter_id, is_personal, contact_name, contact_email, contact_phone_number, notes,
          source, created_at
        )
        select
          id, ${owner}, false, contact_name, contact_email, contact_phone_number, notes,
          'Quick capture', now() - random() * (now() - (select min(created_at) from public.profiles))
        from jsonb_populate_recordset(null::public.supporter_contacts, ${sql.json(some)})
      )
      insert into public.contact_consents (
        contact_id, channel, address, granted, wording, given_where, recorded_by
      )
      select id, channel, address, granted, wording, 'Quick capture', ${owner}
      from jsonb_to_recordset(${sql.json(consentsOf(some))})
        as consent (id uuid, channel text, address text, granted boolean, wording text)`;
  }
}

function inWords(rows: object[], fields: string[]): string[] {
  const valuesOf = (row: object) => fields.map((field) => Reflect.get(row, field) ?? null);
  return rows.map((row) => JSON.stringify(valuesOf(row))).sort();
}

const TYPED = ["id", "contact_name", "contact_email", "contact_phone_number", "notes"];

/** These people and no others, once each, with each consent once. */
export async function expectOnServer(sql: Sql, owner: string, people: Person[]): Promise<void> {
  const contacts = await sql`select * from public.supporter_contacts where supporter_id = ${owner}`;
  expect(inWords(contacts, TYPED)).toEqual(inWords(people, TYPED));

  const fields = ["id", "channel", "address", "granted", "wording"];
  const consents = await sql`
    select contact_id as id, channel, address, granted, wording
    from public.contact_consents
    where recorded_by = ${owner}`;
  expect(inWords(consents, fields)).toEqual(inWords(consentsOf(people), fields));
}

export function expectSamePeople(held: Person[], people: Person[]): void {
  const fields = [...TYPED, "email_consent", "text_consent"];
  expect(inWords(held, fields)).toEqual(inWords(people, fields));
}
