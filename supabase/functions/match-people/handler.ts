import { z } from "zod";
import { recordParty, recordSchema, voterParty } from "#domain/people/matching/party.ts";
import { probeOf } from "#domain/people/matching/probes.ts";
import { historySchema, judge, type Verdict } from "#domain/people/matching/verdict.ts";
import type { Dependencies } from "../_shared/dependencies.ts";
import { endpoint } from "../_shared/endpoint.ts";
import type { ServiceClient } from "../_shared/service-client.ts";
import type { PlacingReport } from "../place-contacts/handler.ts";
import { BATCH_SIZE, findNicknames, findRecords, findVoters } from "./candidates.ts";

/** Supabase allows a call 2 s of processor time. */
const MOST_BATCHES = 4;

const claimedSchema = recordSchema.extend(historySchema.shape);
const claimSchema = z
  .object({ tickets: z.array(z.number()), records: z.array(claimedSchema) })
  .nullable();

async function judgeAll(
  database: ServiceClient,
  claimed: Array<z.infer<typeof claimedSchema>>,
): Promise<Verdict[]> {
  const cases = claimed.map((history) => ({ history, subject: recordParty(history) }));
  const subjects = cases.map(({ subject }) => subject);
  const probes = cases.map(({ subject, history }) => ({
    ...probeOf(subject),
    named: history.ties.map(({ other_id }) => other_id),
  }));
  const [voters, records] = await Promise.all([
    findVoters(database, probes),
    findRecords(database, subjects),
  ]);
  const candidates = voters.map((rows, at) => [...rows.map(voterParty), ...(records[at] ?? [])]);
  const nicknames = await findNicknames(database, [...subjects, ...candidates.flat()]);
  return cases.map(({ subject, history }, at) =>
    judge(subject, history, candidates[at] ?? [], nicknames),
  );
}

async function matchWaiting({ database, stopping }: Dependencies): Promise<PlacingReport> {
  let handled = 0;
  for (let batch = 0; batch < MOST_BATCHES && !stopping?.aborted; batch++) {
    const { data } = await database
      .rpc("claim_records_to_match", { batch_size: BATCH_SIZE })
      .throwOnError();
    const claim = claimSchema.parse(data);
    if (!claim) return { handled, more: false };

    const verdicts = await judgeAll(database, claim.records);
    await database.rpc("record_matches", { tickets: claim.tickets, verdicts }).throwOnError();
    handled += verdicts.length;
  }
  return { handled, more: true };
}

export const matchPeople = endpoint({
  openTo: "service",
  body: z.object({}),
  failure: "Records could not be matched. They will be tried again.",
  answer: async (dependencies) => Response.json(await matchWaiting(dependencies)),
});
