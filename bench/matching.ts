import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Sql } from "postgres";
import { formatCount } from "#domain/formats/text.ts";
import { openBackend } from "#local/backend.ts";
import { mountFunctions, runJob } from "#local/functions.ts";
import { atLeast, atMost, type Benchmark, type Figure, timed } from "./benchmark.ts";
import { withLargeDistrict } from "./large-district.ts";
import { noted } from "./rounds.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const CONTACTS = Math.round(VOTERS / 25);

/**
 * Of ten contacts, five are a voter at home, one of them mistyped. One has moved, two gave no address,
 * one is a voter's housemate who is not on the list, and one is a stranger. `notes` has who it truly is.
 */
async function addContacts(sql: Sql): Promise<void> {
  await sql`
    insert into public.supporter_contacts (
      contact_name, contact_email, contact_phone_number, address, notes, contact_verification_status
    )
    select
      initcap(case when n % 10 >= 8 then 'Solveig' else first_name end || ' ' || case n % 10
        when 4 then overlay(last_name placing '' from 4 for 1)
        when 9 then 'Mc' || last_name
        else last_name
      end),
      'person' || n || '@example.com',
      case when n % 4 = 0 then phone end,
      case
        when n % 10 in (5, 9) then 1 + n || ' Sunset Dr, ' || initcap(city) || ', IA'
        when n % 10 not in (6, 7) then initcap(private.address_of(door))
      end,
      case when n % 10 < 8 then voter.id::text end,
      'verified'
    from generate_series(0, ${CONTACTS - 1}::integer) as n
    join private.voters as voter on voter.id = md5('voter' || n * 24)::uuid
    join private.doors as door on door.id = door_id`;
}

/** Calls the function as a schedule would, with no pause, and times each call and each request. */
async function runMatcher(databaseUrl: string) {
  const dataDir = mkdtempSync(join(tmpdir(), "porchlight-matching-"));
  const { fetch, keys, close } = await openBackend({ dataDir, databaseUrl });
  const [requests, calls]: [number[], number[]] = [[], []];
  async function api(request: Request): Promise<Response> {
    const began = performance.now();
    return fetch(request).finally(() => requests.push(performance.now() - began));
  }
  const functions = mountFunctions({ api, keys, settings: {} });
  try {
    const total = await timed(async () => {
      for (let more = true; more; ) {
        const before = process.cpuUsage();
        more = await runJob(functions, keys, "match-people");
        const { user, system } = process.cpuUsage(before);
        calls.push((user + system) / 1000);
      }
    });
    return { total, request: Math.max(...requests), call: Math.max(...calls) };
  } finally {
    await close();
    rmSync(dataDir, { recursive: true, force: true });
  }
}

export const matching: Benchmark = () =>
  withLargeDistrict(VOTERS, async ({ server, sql, databaseUrl }): Promise<Figure[]> => {
    await server.stop();
    await addContacts(sql);
    const { total, request, call } = await runMatcher(databaseUrl);
    const [counts] = await sql`
      select
        count(*) filter (where person_id::text = notes)::integer as right,
        count(*) filter (where person_id::text is distinct from notes)::integer as wrong,
        (select count(*)::integer from private.match_queue) as waiting,
        (select count(*)::integer from private.suggestions) as suggestions
      from public.supporter_contacts
      join private.links on record_id = id
      where contact_email like 'person%'`;
    const work = `${formatCount(CONTACTS)} contacts to ${formatCount(VOTERS)} voters`;
    return [
      atMost(60, `Seconds to match ${work}`, total / 1000),
      atMost(8, "Seconds for its longest request", request / 1000),
      atMost(2, "Seconds of processor for its longest call, the API's included", call / 1000),
      atLeast(CONTACTS * 0.45, "Contacts linked to their voter", counts?.right),
      atMost(0, "Contacts linked to someone else", counts?.wrong),
      atMost(0, "Records left waiting", counts?.waiting),
      noted("Suggestions", counts?.suggestions),
    ];
  });
