import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { DOORS_PLACED_AT_A_TIME } from "#domain/doors/placing.ts";
import { useAsk } from "#workspace/use-server.ts";
import { placeDoors, TURF } from "./calls.ts";

/** Asks about doors a batch at a time. Each batch is stored, so leaving the page loses nothing. */
export function usePlacing() {
  const ask = useAsk();
  const queryClient = useQueryClient();
  const [progress, setProgress] = useState({ done: 0, total: 0 });
  const isStopped = useRef(false);
  useEffect(
    () => () => {
      isStopped.current = true;
    },
    [],
  );

  async function place(doorIds: string[]) {
    isStopped.current = false;
    const total = doorIds.length;
    for (let done = 0; done < total && !isStopped.current; done += DOORS_PLACED_AT_A_TIME) {
      setProgress({ done, total });
      const batch = doorIds.slice(done, done + DOORS_PLACED_AT_A_TIME);
      const { is_geocoder_on, asked, answered } = await ask(placeDoors(batch));
      if (!is_geocoder_on) throw new Error("The geocoder has been switched off.");
      if (asked > 0 && answered === 0) {
        throw new Error("The Census Bureau's geocoder did not answer. Try again in a few minutes.");
      }
    }
    if (!isStopped.current) setProgress({ done: total, total });
  }

  const { mutate, isPending, error } = useMutation({
    mutationFn: place,
    onSettled: () => queryClient.invalidateQueries({ queryKey: [TURF] }),
  });

  function stop() {
    isStopped.current = true;
  }
  return { start: mutate, stop, progress: isPending ? progress : null, error };
}
