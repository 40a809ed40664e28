import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Config } from "#backend/server.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { localDay } from "#domain/formats/dates.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { pack } from "#domain/sync/packing.ts";
import { pullPageSchema } from "#domain/sync/protocol.ts";
import type { Intent } from "#domain/sync/records.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { newAccount } from "../../e2e/support/account.ts";
import type { Server } from "../../e2e/support/server.ts";
import { atMost, type Benchmark, exactly, percentile } from "../benchmark.ts";
import { onPostgres } from "../on-postgres.ts";
import { noted } from "../rounds.ts";
import { expectOnServer, madeUpPeople } from "./people.ts";

// A phone here is its requests and no more: 500 engines would take the server's processors.

const PHONES = 500;
const CONTACTS = 100;
const TIMEOUT_MS = 20_000;
const RETRY_MS = 2000;
const MOST_TRIES = 10;

function pushOf(intents: Intent[]) {
  const { items, shapes } = pack(
    intents.map(({ name, version, input }) => {
      return { id: randomUUID(), name, version, input, age_ms: 0, after: [] };
    }),
  );
  return { mutations: items, shapes };
}

/** Calls as a phone does: with a deadline, and again after a failure. */
async function patientCaller({ url }: Server) {
  const { supabaseKey }: Config = await (await fetch(`${url}/config.json`)).json();
  const failures: unknown[] = [];

  async function post(token: string, name: string, input: object, signal: AbortSignal) {
    const response = await fetch(`${url}/rest/v1/rpc/${name}`, {
      method: "POST",
      headers: {
        apikey: supabaseKey,
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
      },
      body: JSON.stringify(input),
      signal,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function call(token: string, name: string, input: object, tries = 1): Promise<unknown> {
    const over = new AbortController();
    // Raced, so that the deadline holds whatever becomes of the request.
    const deadline = setTimeout(TIMEOUT_MS, null, over).then(() => {
      throw new Error(`${name} timed out.`);
    });
    try {
      return await Promise.race([post(token, name, input, over.signal), deadline]);
    } catch (error) {
      if (tries === MOST_TRIES) throw error;
      failures.push(error);
    } finally {
      over.abort();
    }
    await setTimeout(RETRY_MS);
    return call(token, name, input, tries + 1);
  }
  return { call, failures };
}

function newEvent(id: string): Intent {
  const today = localDay(Date.now());
  const days = { starts_on: today, ends_on: today, phone_today: today };
  const place = { event_type: "Fair Booth", location: "State Fair", precinct_id: null } as const;
  return createEvent.intent({ id, ...place, ...days }, place.location);
}

export const crowd: Benchmark = () =>
  onPostgres(async ({ server, sql }) => {
    const { call, failures } = await patientCaller(server);
    const tables = Object.keys(syncedTables);
    const pull = async (token: string, cursor: unknown) =>
      pullPageSchema.parse(await call(token, "sync_pull", { tables, cursor, device: "phone" }));

    // All at one event, so that every new row refers to the same one.
    const event_id = randomUUID();
    await call((await newAccount(server)).token, "sync_push", pushOf([newEvent(event_id)]));
    const phones = [];
    for (let number = 0; number < PHONES; number++) {
      const { id, token } = await newAccount(server);
      const people = madeUpPeople(CONTACTS, number * CONTACTS);
      const queue = people.map((person) =>
        newContact({ ...metAt(null, person.id), event_id }, person, consentWording),
      );
      const { cursor } = await pull(token, null);
      phones.push({ id, token, people, cursor, push: pushOf(queue) });
    }

    const began = performance.now();
    const seconds = () => (performance.now() - began) / 1000;
    const times = await Promise.all(
      phones.map(async ({ token, cursor, push }, number) => {
        // One in ten sends its queue twice at once, as when a retry overtakes a slow request.
        const copies = number % 10 === 0 ? [push, push] : [push];
        await Promise.all(copies.map((copy) => call(token, "sync_push", copy)));
        const sent = seconds();
        const { changes } = await pull(token, cursor);
        expect(changes.supporter_contacts?.rows).toHaveLength(CONTACTS);
        return { sent, whole: seconds() };
      }),
    );

    for (const { id, people } of phones) await expectOnServer(sql, id, people);
    // A connection reports its deadlocks at the latest as it ends.
    await server.stop();
    const [counts] = await sql`
      select
        count(*)::integer as stored,
        (count(*) - count(distinct (contact_name, contact_email, contact_phone_number)))::integer
          as doubled,
        (select sum(deadlocks)::integer from pg_stat_database) as deadlocks
      from public.supporter_contacts
      where event_id = ${event_id}`;
    const [sent, whole] = [times.map((time) => time.sent), times.map((time) => time.whole)];
    return [
      exactly(PHONES * CONTACTS, "500 phones at once: rows", counts?.stored),
      atMost(0, "500 phones at once: rows doubled", counts?.doubled),
      atMost(0, "500 phones at once: deadlocks", counts?.deadlocks),
      noted("500 phones at once: requests that failed and were repeated", failures.length),
      noted("500 phones at once: until all have sent (s)", Math.max(...sent)),
      noted("500 phones at once: until a phone has sent, p95 (s)", percentile(0.95, sent)),
      noted("500 phones at once: until all have also pulled (s)", Math.max(...whole)),
      noted("500 phones at once: until a phone has also pulled, p95 (s)", percentile(0.95, whole)),
    ];
  });
