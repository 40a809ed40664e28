import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useToast } from "#ui/toast.tsx";
import { bookShift, cancelShift, confirmShift, EVENTS, NoConnectionError } from "./calls.ts";

export type RsvpChanges = {
  confirm(shiftId: string): void;
  cancel(shiftId: string): void;
  book(shiftId: string, insteadOf?: string): void;
  isBusy: boolean;
};

/** One change at a time. Each lasts until the page shows what came of it. */
export function useRsvpChanges(token: string): RsvpChanges {
  const queries = useQueryClient();
  const toast = useToast();
  const change = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call(),
    onError(error) {
      const advice = error instanceof NoConnectionError ? " Please try again." : "";
      toast({
        title: "That did not go through",
        description: error.message + advice,
        tone: "alert",
      });
    },
    async onSettled(_, error) {
      const refreshed = queries.invalidateQueries({ queryKey: [EVENTS] });
      if (!error) await refreshed;
    },
  });
  const run = (call: () => Promise<unknown>) => void (change.isPending || change.mutate(call));
  return {
    confirm: (shiftId) => run(() => confirmShift(token, shiftId)),
    cancel: (shiftId) => run(() => cancelShift(token, shiftId)),
    book: (shiftId, insteadOf) => run(() => bookShift(token, shiftId, insteadOf)),
    isBusy: change.isPending,
  };
}
