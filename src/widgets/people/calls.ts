import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import type { Tables } from "#backend/database-types.ts";
import { withTheirPhotos } from "#backend/photo-files.ts";
import { type Erasure, erasureSchema, type HeldRecord } from "#domain/people/erasure.ts";
import { type PersonSummary, personSummarySchema } from "#domain/people/summary.ts";
import { getAccountWork } from "#widgets/accounts/calls.ts";
import { type WithStandings, withStandings } from "#widgets/consent/calls.ts";
import { useAsk, useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query about people. */
export const PEOPLE = "people";

export const LONGEST_SEARCH = 254;

/** The best `take`, and one more if there are more. The last answer stands in while the next is awaited. */
export function usePeopleSearch(search: string, take: number): UseQueryResult<PersonSummary[]> {
  const ask = useAsk();
  const call = parsed(z.array(personSummarySchema), (client) =>
    client.rpc("search_people", { search, take: take + 1 }),
  );
  return useQuery({
    queryKey: [PEOPLE, "search", search, take],
    queryFn: () => ask(call),
    enabled: search !== "",
    placeholderData: search === "" ? undefined : keepPreviousData,
    staleTime: 0,
    networkMode: "always",
  });
}

export type Contact = WithStandings<Tables<"supporter_contacts">>;

/** The first met comes first. Its key is not under `PEOPLE`, which the merge itself outdates. */
export function useContactsToMerge(ids: [string, string]): UseQueryResult<Contact[]> {
  return useServerQuery(
    ["contacts to merge", ids],
    withStandings<Tables<"supporter_contacts">>(
      ({ id }) => id,
      (client) =>
        client
          .from("supporter_contacts")
          .select()
          .in("id", ids)
          .is("archived_at", null)
          .order("created_at")
          .order("id")
          .retry(false),
    ),
  );
}

/** `taken` names the fields in which the merged contact's value wins. */
export function mergeContacts(keptId: string, mergedId: string, taken: string[]): Call<unknown> {
  return (client) => client.rpc("merge_contacts", { kept_id: keptId, merged_id: mergedId, taken });
}

/** Someone's page, or addresses that were typed. It is asked again for each `lookUpId`. */
export type ErasureQuestion = { lookUpId: string; addresses: string[]; recordIds: string[] };

export function useErasurePreview(question: ErasureQuestion | null): UseQueryResult<Erasure> {
  const given = { addresses: question?.addresses, record_ids: question?.recordIds };
  return useServerQuery(
    ["erasure", question?.lookUpId],
    parsed(erasureSchema, (client) => client.rpc("preview_erasure", given)),
    question !== null,
  );
}

type ErasureRequest = {
  addresses: string[];
  erased: HeldRecord[];
  spared: HeldRecord[];
  optOut: boolean;
};

/** Gives how many contacts of an erased account the server has yet to clear away. */
export function erasePerson({ addresses, erased, spared, optOut }: ErasureRequest): Call<number> {
  const idsOf = (records: HeldRecord[]) => records.map(({ id }) => id);
  const given = { addresses, record_ids: idsOf(erased), spared: idsOf(spared), opt_out: optOut };
  const accounts = idsOf(erased.filter(({ kind }) => kind === "account"));
  const erase = withTheirPhotos(accounts, (client) => client.rpc("erase_person", given));
  return async (client) => {
    const reply = await erase(client);
    // They are erased by now, so a failure to ask is not the erasure's.
    const work = reply.error || accounts.length === 0 ? null : (await getAccountWork(client)).data;
    const theirs = work?.filter(({ user_id }) => accounts.includes(user_id)) ?? [];
    return { ...reply, data: theirs.reduce((sum, { contacts_left }) => sum + contacts_left, 0) };
  };
}

export function exportPerson(recordId: string): Call<unknown> {
  return (client) => client.rpc("export_person", { record_id: recordId });
}
