import { CompiledQuery } from "kysely";
import type { Supporter } from "./people.ts";

/** Runs SQL with a person's role and token, for what the API does not serve. */
export function queryAs({ campaign, id }: Supporter, text: string, parameters = []) {
  return campaign.backend.database.transaction().execute(async (transaction) => {
    const run = (statement, values) =>
      transaction.executeQuery(CompiledQuery.raw(statement, values));
    await run(
      `select
        set_config('role', 'authenticated', true),
        set_config('request.jwt.claim.sub', $1::text, true),
        set_config('request.jwt.claims', json_build_object('sub', $1::text)::text, true)`,
      [id],
    );
    return (await run(text, parameters)).rows;
  });
}
