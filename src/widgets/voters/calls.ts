import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { destinationOf, setElectionDay } from "#backend/voter-ballots.ts";
import { formatDate, localDay } from "#domain/formats/dates.ts";
import { useAsk } from "#workspace/use-server.ts";

/** `shown` is the coming election's day on the page, and `changes` the key of the queries that have it. */
export function useSettingDay(shown: string | null, changes: string) {
  const ask = useAsk();
  const queryClient = useQueryClient();
  const known = useRef(shown);
  return useMutation({
    async mutationFn(day: string) {
      const { election } = await ask(destinationOf(null));
      const isNews = election !== known.current && election !== day;
      known.current = election;
      if (election && isNews && election > localDay(Date.now())) {
        throw new Error(
          `Someone else has set it to ${formatDate(election)} since you began. Press again to use yours.`,
        );
      }
      return setElectionDay(ask, day);
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey: [changes] }),
  });
}
