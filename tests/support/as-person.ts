import { CompiledQuery } from "kysely";
import type { Supporter } from "./people.ts";
import { settingClaims } from "./sessions.ts";

/** Runs SQL with a person's role and token, for what the API does not serve. */
export function queryAs(person: Supporter, text: string, parameters = []) {
  return person.campaign.backend.database.transaction().execute(async (transaction) => {
    const run = (statement, values = []) =>
      transaction.executeQuery(CompiledQuery.raw(statement, values));
    await run(`${settingClaims(person)}, set_config('role', 'authenticated', true)`);
    return (await run(text, parameters)).rows;
  });
}
