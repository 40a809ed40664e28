import { z } from "zod";
import type { Nicknames } from "#domain/people/matching/compare-names.ts";
import {
  type Party,
  recordParty,
  recordSchema,
  type VoterRow,
  voterSchema,
} from "#domain/people/matching/party.ts";
import { keysOf, type Probe } from "#domain/people/matching/probes.ts";
import type { ServiceClient } from "../_shared/service-client.ts";

/** Each request about so many takes well under a second, of the 8 that Supabase allows. */
export const BATCH_SIZE = 200;

const votersSchema = z.array(z.array(voterSchema));
const formalNamesSchema = z.record(z.string(), z.array(z.string()));
const filedSchema = z.object({
  candidates: z.record(z.string(), z.array(z.string())),
  records: z.array(recordSchema),
});

/** A list for each probe. It is most of the work, so two connections share it. */
export async function findVoters(database: ServiceClient, all: Probe[]): Promise<VoterRow[][]> {
  const middle = Math.ceil(all.length / 2);
  const halves = [all.slice(0, middle), all.slice(middle)].filter((half) => half.length > 0);
  const replies = await Promise.all(
    halves.map((probes) => database.rpc("find_voters_to_match", { probes }).throwOnError()),
  );
  return replies.flatMap(({ data }) => votersSchema.parse(data));
}

/** Files each subject under its keys, and gives a list for each of the records that share one. */
export async function findRecords(database: ServiceClient, subjects: Party[]): Promise<Party[][]> {
  const filings = subjects.map((subject) => ({ record_id: subject.id, keys: keysOf(subject) }));
  const { data } = await database.rpc("file_records_to_match", { filings }).throwOnError();
  const { candidates, records } = filedSchema.parse(data);
  const parties = new Map(records.map((record) => [record.id, recordParty(record)]));
  return subjects.map(({ id }) =>
    (candidates[id] ?? []).flatMap((other) => parties.get(other) ?? []),
  );
}

export async function findNicknames(database: ServiceClient, parties: Party[]): Promise<Nicknames> {
  const firsts = parties.flatMap(({ name }) => name.readings.map(({ first }) => first));
  const words = [...new Set(firsts)];
  const { data } = await database.rpc("get_formal_names", { words }).throwOnError();
  return new Map(Object.entries(formalNamesSchema.parse(data)));
}
