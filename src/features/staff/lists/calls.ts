import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { type Breakdown, breakdownSchema } from "#domain/lists/breakdown.ts";
import type { Filter } from "#domain/lists/filter.ts";
import type { ListContent } from "#domain/lists/list-edit.ts";
import type { SavedList } from "#domain/lists/saved-list.ts";
import type { VoterField } from "#domain/lists/topics.ts";
import { personSummarySchema } from "#domain/people/summary.ts";
import { LISTED } from "#widgets/lists/calls.ts";
import { rowsIn, type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useAsk, useServerQuery } from "#workspace/use-server.ts";

/** `revision` changes with the saved lists that the filter may name. */
export type Question = { filter: Filter; revision: string };

const countsSchema = z.object({ people: z.number(), doors: z.number(), phones: z.number() });

export type Counts = z.infer<typeof countsSchema> & { question: Question };

const listedPersonSchema = personSummarySchema.extend({ party: z.string().nullable() });

export type ListedPerson = z.infer<typeof listedPersonSchema>;

/** As `get_list_spots` has it. */
export const MOST_SPOTS = 2000;

/** The last answer stands in for the next, and a late one to an earlier question is never shown. */
function useFollowing<Data>(name: string, question: Question, call: Call<Data>, enabled = true) {
  const ask = useAsk();
  return useQuery({
    queryKey: [LISTED, name, question],
    queryFn: () => ask(call),
    enabled,
    placeholderData: keepPreviousData,
    // Volunteers keep knocking, so an answer from a few minutes ago is asked for again.
    staleTime: 0,
    networkMode: "always",
    refetchOnReconnect: true,
  });
}

export function useCounts(question: Question): UseQueryResult<Counts> {
  const schema = countsSchema.transform((counts) => ({ ...counts, question }));
  const call = parsed(schema, (client) => client.rpc("count_list", { filter: question.filter }));
  return useFollowing("counts", question, call);
}

export function useBreakdown(question: Question): UseQueryResult<Breakdown> {
  const { filter } = question;
  const call = parsed(breakdownSchema, (client) => client.rpc("get_list_breakdown", { filter }));
  return useFollowing("breakdown", question, call);
}

export function useSpots(question: Question, enabled: boolean): UseQueryResult<LonLat[]> {
  const { filter } = question;
  const schema = z.array(z.tuple([z.number(), z.number()]));
  const call = parsed(schema, (client) => client.rpc("get_list_spots", { filter }));
  return useFollowing("spots", question, call, enabled);
}

export function useListedPeople(question: Question): ServerPage<ListedPerson> {
  return useServerPage([LISTED, "people", question], (span) =>
    parsed(listedPersonSchema.array(), (client) =>
      client.rpc("get_list_people", { filter: question.filter, ...rowsIn(span) }),
    ),
  );
}

export function useVoterValues(field: VoterField, column_name: string): UseQueryResult<string[]> {
  return useServerQuery([LISTED, "values", field, column_name], (client) =>
    client.rpc("get_voter_values", { field, column_name }),
  );
}

export function saveList(list_id: string, list: ListContent, seen?: ListContent): Call<unknown> {
  return (client) => client.rpc("save_list", { list_id, ...list, seen: seen ?? {} });
}

export function deleteList(list_id: string): Call<unknown> {
  return (client) => client.rpc("delete_list", { list_id });
}

export function unfreezeList(list_id: string): Call<unknown> {
  return (client) => client.rpc("unfreeze_list", { list_id });
}

/** One request of many, and the one that follows it. */
export type Step = Call<{ people: number; next: Step | null }>;

export function freezeList(list: SavedList): Step {
  const schema = z
    .object({ people: z.number(), is_done: z.boolean() })
    .transform(({ people, is_done }) => ({ people, next: is_done ? null : freezeList(list) }));
  return parsed(schema, (client) =>
    client.rpc("freeze_list", { list_id: list.id, edition: list.edition }),
  );
}

type Tagging = { list_id: string; tag: string; is_removing: boolean; after?: string };

export function tagList(tagging: Tagging): Step {
  const schema = z
    .object({ people: z.number(), reached: z.string().nullable() })
    .transform(({ people, reached }) => ({
      people,
      next: reached ? tagList({ ...tagging, after: reached }) : null,
    }));
  return parsed(schema, (client) => client.rpc("tag_list", tagging));
}
