import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import { mentionSchema } from "#domain/people/mention.ts";
import { personSummarySchema } from "#domain/people/summary.ts";
import { PEOPLE } from "#widgets/people/calls.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";

const text = z.string().nullable();

const sideSchema = personSummarySchema.extend({
  record_id: z.string(),
  contacts: z.array(z.object({ id: z.string(), owner_id: text, owner_name: text, source: text })),
  housemates: z.array(mentionSchema.extend({ birth_year: z.number().nullable() })),
});

const pairSchema = z.object({
  key: z.string(),
  one: sideSchema,
  other: sideSchema,
  evidence: z.array(z.string()),
});

const queueSchema = z.object({ waiting: z.number(), pair: pairSchema.nullable() });

export type Side = z.infer<typeof sideSchema>;
export type Pair = z.infer<typeof pairSchema>;
export type Queue = z.infer<typeof queueSchema>;

/** `skipped` is read at each fetch, so that one cached pair is replaced in place and no older one shows. */
export function useQueue(visitId: string, skipped: () => string[]): UseQueryResult<Queue> {
  return useServerQuery(
    [PEOPLE, "queue", visitId],
    parsed(queueSchema, (client) => client.rpc("get_next_suggestion", { skipped: skipped() })),
  );
}

/** Gives the records that joined the other person, or null if a colleague had decided the same. */
export function decidePair({ one, other }: Pair, areSame: boolean): Call<string[] | null> {
  return (client) =>
    client.rpc("decide_pair", {
      one_id: one.record_id,
      other_id: other.record_id,
      are_same: areSame,
    });
}

/** `joined` is what `decidePair` gave. */
export function reopenPair(oneId: string, otherId: string, joined: string[] = []): Call<unknown> {
  return (client) => client.rpc("reopen_pair", { one_id: oneId, other_id: otherId, joined });
}

const recordSchema = z.object({
  id: z.string(),
  kind: z.string(),
  name: text,
  email: text,
  phone: text,
  address: text,
});

const decidedSchema = z.object({ one: recordSchema, other: recordSchema, decided_at: z.string() });

const linkSchema = decidedSchema.extend({
  how: z.string(),
  linked_by_id: text,
  linked_by: text,
  twin_id: text,
});

export type DecidedRecord = z.infer<typeof recordSchema>;
export type Decided = z.infer<typeof decidedSchema>;
export type Link = z.infer<typeof linkSchema>;

/** With `byStaff` undefined, all of them. */
export function useLinks(byStaff: boolean | undefined): ServerPage<Link> {
  return useServerPage([PEOPLE, "links", byStaff], ({ first, count }) =>
    parsed(z.array(linkSchema), (client) =>
      client.rpc("list_links", { by_staff: byStaff, skip: first, take: count }),
    ),
  );
}

export function useDifferentPeople(): ServerPage<Decided> {
  return useServerPage([PEOPLE, "different"], ({ first, count }) =>
    parsed(z.array(decidedSchema), (client) =>
      client.rpc("list_different_people", { skip: first, take: count }),
    ),
  );
}

/** It is then found to be someone else, so that no match links it again. */
export function unlinkRecord(recordId: string): Call<unknown> {
  return (client) => client.rpc("unlink_records", { record_ids: [recordId] });
}
