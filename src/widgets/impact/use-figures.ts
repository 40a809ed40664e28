import type { Figures } from "#domain/impact/score.ts";
import { readFigures } from "#store/impact-queries.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

/** Every save changes these, so a screen that saves should want them only while they show. */
export function useFigures(isWanted = true): Figures | undefined {
  const { userId } = useWorkspace().session;
  return usePhoneQuery(
    async (db) => (isWanted ? readFigures(db, userId, Date.now()) : undefined),
    [isWanted],
  );
}
