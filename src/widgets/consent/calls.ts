import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import { type Standings, standingsSchema } from "#domain/consent/standing.ts";

export type WithStandings<Row> = Row & { standings: Standings };

const byRecordSchema = z.record(z.string(), standingsSchema);

/** A page of records with each one's standings. It fails as one, so no row shows without them. */
export function withStandings<Row>(
  idOf: (row: Row) => string,
  call: Call<Row[]>,
): Call<WithStandings<Row>[]> {
  return async (client) => {
    const page = await call(client);
    if (!page.data?.length) return { ...page, data: page.data && [] };

    const record_ids = page.data.map(idOf);
    const ask = parsed(byRecordSchema, () => client.rpc("get_standings", { record_ids }));
    const { data: known, ...reply } = await ask(client);
    const rows = known && page.data.map((row) => ({ ...row, standings: known[idOf(row)] ?? {} }));
    return { ...reply, data: rows };
  };
}
