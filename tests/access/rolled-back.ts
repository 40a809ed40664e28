import { CompiledQuery } from "kysely";
import { settingClaims } from "../support/sessions.ts";

/** Gives `work` a way to run SQL as the caller, and undoes all of it. */
export async function rolledBack(campaign, { sqlRole = "authenticated", ...caller }, work) {
  const transaction = await campaign.backend.database.startTransaction().execute();
  const run = async (text, values = []) =>
    (await transaction.executeQuery(CompiledQuery.raw(text, values))).rows;
  try {
    await run(`${settingClaims(caller)}, set_config('role', '${sqlRole}', true)`);
    return await work(run);
  } finally {
    await transaction.rollback().execute();
  }
}
