import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { listCalls, timeCall } from "../../bench/rpcs/calls.ts";
import { fillCampaign } from "../../bench/rpcs/fill.ts";
import { fillDatabase } from "../../cli/contents.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";

test("every call of the benchmark succeeds, at a hundredth of its size", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  await fillDatabase(campaign.backend, { demo: false });
  await campaign.close();
  const sql = postgres(campaign.databaseUrl, { max: 1, onnotice() {} });
  onTestFinished(() => sql.end());
  await fillCampaign(sql, 5000);

  const calls = await listCalls(sql);
  const failures = [];
  for (const call of calls) {
    await timeCall(sql, call, false).catch(({ message }) =>
      failures.push(`${call.name}: ${message}`),
    );
  }
  expect(failures).toEqual([]);

  // A refusal is no time, whether it is raised or answered.
  const deletion = calls.find(({ rpc }) => rpc.name === "delete_my_account");
  const withPassword = (password) => timeCall(sql, { ...deletion, line: { password } }, false);
  await expect(withPassword("")).rejects.toThrow("takes its password");
  await expect(withPassword("wrong")).rejects.toThrow("not your password");
}, 900_000);
