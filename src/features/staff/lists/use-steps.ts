import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { LISTED, LISTS } from "#widgets/lists/calls.ts";
import { useAsk } from "#workspace/use-server.ts";
import type { Step } from "./calls.ts";

/** Takes a step and all that follow it. `people` is how many they have dealt with so far. */
export function useSteps() {
  const ask = useAsk();
  const queryClient = useQueryClient();
  const [people, setPeople] = useState(0);

  async function take(step: Step | null, before = 0): Promise<number> {
    setPeople(before);
    if (!step) return before;
    const taken = await ask(step);
    return take(taken.next, before + taken.people);
  }

  const mutation = useMutation({
    mutationFn: (first: Step) => take(first),
    onSettled(_people, error) {
      void queryClient.invalidateQueries({ queryKey: [LISTED] });
      const reread = queryClient.invalidateQueries({ queryKey: [LISTS] });
      // With no connection that would fail too, and only hold up the news.
      return error ? undefined : reread;
    },
  });
  return { ...mutation, people };
}
