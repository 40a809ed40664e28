import { type UseQueryResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router-dom";
import { setAwaitedCode } from "#browser/awaited-code.ts";
import { codePath } from "#domain/doors/code-link.ts";
import type { Standing } from "#domain/events/launch.ts";
import { putJoinedLaunch, readJoinedLaunch } from "#store/launch-queries.ts";
import { putBookmark, readWalks } from "#store/walk-queries.ts";
import { joinLaunch, standingKey, useLaunchStanding, type Wish } from "#widgets/launch/calls.ts";
import { useAsk } from "#workspace/use-server.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

export type Asking = { ask(wish: Wish): void; isBusy: boolean; error: string | null };

export type Opening = { open(): void; isNew: boolean; isBusy: boolean; error: string | null };

function useAsking(code: string): Asking {
  const { syncNow } = useWorkspace();
  const ask = useAsk();
  const queryClient = useQueryClient();
  const asking = useMutation({
    async mutationFn(wish: Wish) {
      // The server judges by the visits that it has, and may hand what is left to someone else.
      if (wish.wish === "another") await syncNow();
      const standing = await ask(joinLaunch(code, wish));
      await queryClient.cancelQueries({ queryKey: standingKey(code) });
      queryClient.setQueryData(standingKey(code), standing);
      if (standing?.problem) throw new Error(standing.problem);
    },
  });
  return {
    ask: (wish) => void (asking.isPending || asking.mutate(wish)),
    isBusy: asking.isPending,
    error: asking.error?.message ?? null,
  };
}

/** A turf that is new to this phone opens by itself, on its first door. */
function useOpening(code: string, standing: Standing | null | undefined): Opening {
  const { db, syncNow } = useWorkspace();
  const navigate = useNavigate();
  const joined = usePhoneQuery(readJoinedLaunch);
  const outing = standing?.outing?.is_held && !standing.outing.is_paper ? standing.outing : null;
  const isNew = outing !== null && joined !== undefined && joined?.outingId !== outing.id;

  const opening = useMutation({
    async mutationFn() {
      if (!outing || !standing) return;
      if (isNew || !(await db.turfs.get(outing.turf_id))) await syncNow();
      const turf = await db.turfs.get(outing.turf_id);
      if (!turf) throw new Error("They have not reached this phone. Check your signal.");

      const { bookmark } = await readWalks(db);
      if (bookmark?.turf?.id !== turf.id) await putBookmark(db, { turf, doorId: null });
      const { title } = standing.launch;
      await putJoinedLaunch(db, { code, title, outingId: outing.id, turfId: turf.id });
    },
  });
  const open = () => opening.mutate(undefined, { onSuccess: () => navigate("/doors") });
  const openNew = useEffectEvent(open);
  useEffect(() => void (isNew && openNew()), [isNew, outing?.id]);

  return { open, isNew, isBusy: opening.isPending, error: opening.error?.message ?? null };
}

type LaunchVisit = { query: UseQueryResult<Standing | null>; asking: Asking; opening: Opening };

export function useLaunch(code: string): LaunchVisit {
  const query = useLaunchStanding(code);
  const standing = query.data;

  // Until they have turf, the link in their e-mail leads back here.
  const isAwaited = standing && !standing.is_verified && !standing.outing?.is_held;
  const isKnown = standing !== undefined;
  useEffect(() => {
    if (isKnown) setAwaitedCode(isAwaited ? codePath({ kind: "launch", code }) : null);
  }, [isKnown, isAwaited, code]);

  return { query, asking: useAsking(code), opening: useOpening(code, standing) };
}
