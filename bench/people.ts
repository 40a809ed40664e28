import { createHash } from "node:crypto";
import { formatCount } from "#domain/formats/text.ts";
import { atMost, type Benchmark, type Figure, timed } from "./benchmark.ts";
import type { LargeCampaign } from "./large-campaign.ts";
import { withLargeDistrict } from "./large-district.ts";
import { alternate, median } from "./rounds.ts";

const VOTERS = Number(process.env.PORCHLIGHT_BENCH_VOTERS || 500_000);
const ROUNDS = 15;

type Request = [rpc: string, given: object];

/** As the search box asks. */
const searches = (...texts: string[]): Request[] =>
  texts.map((search) => ["search_people", { search, take: 8 }]);

/** The first three are also contacts, and linked. */
const OPENED = [0, 25, 50, 7, 1234].map((voter) => ({
  record_id: createHash("md5").update(`voter${voter}`).digest("hex"),
}));

const WORK: Record<string, Request[]> = {
  "search for a common name": searches("johnson", "michael", "michael johnson", "lund, bob"),
  "search for a rare name": searches("bjornst", "obrien", "jacob lund", "nobodyatall"),
  "search for a letter or two": searches("j", "m", "s", "x", "jo", "j s"),
  "search for a name and a town": searches(
    "johnson sioux city",
    "johnson boone",
    "michael kirkburg",
  ),
  "search for an address": searches(
    "12 elm street",
    "main st ames",
    "420 Pemvik St, West City, IA 50355",
    "ames",
  ),
  "search for a number, an e-mail address or an id": searches(
    "(515) 200-0028",
    "200-0028",
    "friend25@example.com",
    "100000007",
  ),
  "full page of results": ["johnson", "j", "12 elm street", "johnson boone"].map((search) => [
    "search_people",
    { search, take: 26 },
  ]),
  // The page asks for the second once it has the first.
  "person's page": OPENED.map((given) => ["get_person", given]),
  "person's timeline": OPENED.map((given) => ["get_person_timeline", given]),
};

/** One voter in 25 is also somebody's contact, and linked. */
async function addContacts({ sql, staff }: LargeCampaign): Promise<void> {
  await sql`
    insert into public.supporter_contacts (id, supporter_id, contact_name, contact_email, contact_phone_number)
    select
      md5('contact' || id)::uuid, ${staff.id}, first_name || ' ' || last_name,
      'friend' || regn_num::integer - 100000000 || '@example.com', phone
    from private.voters
    where regn_num ~ '^100[0-9]{4}(00|25|50|75)$'`;
  await sql`
    insert into private.links (record_id, person_id, how)
    select link.record_id, voter.id, link.how
    from private.voters as voter
    join public.supporter_contacts as contact on contact.id = md5('contact' || voter.id)::uuid
    cross join lateral (values (voter.id, null), (contact.id, 'same_home')) as link (record_id, how)
    on conflict do nothing`;
  await sql`delete from private.match_queue`;
  await sql`analyze public.supporter_contacts, private.links`;
}

/** Both districts run at once and take turns, so that a busy moment slows them alike. */
async function compare(districts: Record<"small" | "large", LargeCampaign>): Promise<Figure[]> {
  const figures = [];
  for (const [work, requests] of Object.entries(WORK)) {
    const medians = [];
    for (const [rpc, given] of requests) {
      const times = await alternate(
        ["small", "large"],
        (size) =>
          timed(() =>
            districts[size].server.api(`/rest/v1/rpc/${rpc}`, "POST", given, districts[size].token),
          ),
        ROUNDS,
      );
      medians.push({ small: median(times.small), large: median(times.large) });
    }
    figures.push(
      atMost(
        150,
        `Slowest ${work} among ${formatCount(VOTERS)} voters, ms`,
        Math.max(...medians.map(({ large }) => large)),
      ),
      atMost(
        2,
        `Worst ${work}, times that at a tenth of the size`,
        Math.max(...medians.map(({ small, large }) => large / small)),
      ),
    );
  }
  return figures;
}

export const people: Benchmark = () =>
  withLargeDistrict(VOTERS / 10, (small) =>
    withLargeDistrict(VOTERS, async (large) => {
      await addContacts(small);
      await addContacts(large);
      return compare({ small, large });
    }),
  );
