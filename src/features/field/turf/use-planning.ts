import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { BoardDoor } from "#domain/doors/board.ts";
import type { Order, TravelChoice } from "#domain/doors/turf-plan.ts";
import { newestMap } from "#store/precinct-queries.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import type { Watcher } from "./plan-in-worker.ts";

function usePlanner() {
  const { db } = useWorkspace();
  return async ({ doors, ...order }: Order<BoardDoor>, watcher: Watcher) => {
    const { planInWorker } = await import("./plan-in-worker.ts");
    const unrouted = doors.map(({ position, ...door }) => door);
    return planInWorker({ ...order, doors: unrouted }, await newestMap(db), watcher);
  };
}

/** Cuts and orders doors, and says what `share` of that is done. Nothing is saved. */
export function usePlanning() {
  const plan = usePlanner();
  const [share, setShare] = useState(0);
  const planning = useMutation({
    networkMode: "always",
    mutationFn(order: Order<BoardDoor>) {
      setShare(0);
      return plan(order, { onProgress: setShare });
    },
  });
  return { ...planning, share };
}

/** The route that these doors would have as one turf. */
export function useTrialRoute(doors: BoardDoor[], choice: TravelChoice) {
  const plan = usePlanner();
  return useQuery({
    queryKey: ["trial route", choice, doors.map(({ id, longitude }) => [id, longitude])],
    queryFn: ({ signal }) => plan({ doors, size: null, choice }, { signal }),
    select: ([turf]) => turf,
    enabled: doors.length > 0,
    networkMode: "always",
    retry: false,
    staleTime: Infinity,
    gcTime: 0,
  });
}
