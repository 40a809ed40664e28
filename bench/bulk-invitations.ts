import { randomUUID } from "node:crypto";
import { atMost, type Benchmark, percentile, timed } from "./benchmark.ts";
import { withLargeCampaign } from "./large-campaign.ts";

const RUNS = 3;

/** Hosted Supabase ends a request after 8 s. This leaves room for a slower machine. */
const MOST_MS = 4000;

function forEveryCounty(contacts: number): ReturnType<Benchmark> {
  return withLargeCampaign(contacts, async ({ server, sql, token }) => {
    await sql`
      insert into public.contact_consents (contact_id, channel, address, granted, wording, given_where)
      select id, 'email', contact_email, true, 'E-mail me.', 'Sample'
      from public.supporter_contacts
      where contact_email is not null`;
    // Most contacts are linked, and four in five here share their person with another.
    await sql`delete from private.links`;
    await sql`
      insert into private.links (record_id, person_id, how)
      select id, first_value(id) over (partition by place / 2 order by place), case place % 2 when 1 then 'staff' end
      from (select id, row_number() over (order by id) - 1 as place from public.supporter_contacts) as numbered
      where place < ${contacts * 0.8}
      on conflict do nothing`;
    await sql`vacuum analyze`;
    // Or the dispatcher would work through each send while the next is measured.
    await server.api("/rest/v1/rpc/pause_supporter_mail", "POST", { paused: true });
    const precinct_ids = (await sql`select id from public.precincts`).map(({ id }) => id);
    const counts = [];
    const sends = [];
    for (let run = 0; run < RUNS; run++) {
      const send = { id: randomUUID(), precinctIds: precinct_ids };
      counts.push(
        await timed(() =>
          server.api("/rest/v1/rpc/preview_precinct_invites", "POST", { precinct_ids }, token),
        ),
      );
      sends.push(
        await timed(() => server.api("/functions/v1/send-precinct-invites", "POST", send, token)),
      );
      await sql`delete from private.messages`;
      await sql`delete from public.invitations`;
    }
    const among = `among ${contacts.toLocaleString("en-US")} contacts (ms)`;
    return [
      atMost(MOST_MS, `Counting invitations for every county, ${among}`, percentile(0.5, counts)),
      atMost(MOST_MS, `Queueing them, ${among}`, percentile(0.5, sends)),
    ];
  });
}

export const bulkInvitations: Benchmark = async () => [
  ...(await forEveryCounty(2500)),
  ...(await forEveryCounty(100_000)),
];
