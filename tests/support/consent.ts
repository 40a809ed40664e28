import type { Campaign } from "./campaign.ts";

type Database = Pick<Campaign, "query">;

/** On the channel that writes to the address, unless another is named. */
export async function standingOf({ query }: Database, address: string, channel?: string) {
  const [{ standing }] = await query(
    "select private.standing($1, coalesce($2, private.channel_of($1)))",
    [address, channel ?? null],
  );
  return standing;
}

/** As the link in an e-mail does, or a STOP. */
export function optOut({ query }: Database, address: string) {
  return query(
    "select private.record_consent($1, private.channel_of($1), false, 'proven', 'Stop', 'A test')",
    [address],
  );
}
