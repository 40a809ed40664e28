import type { TurfDoor } from "#domain/doors/door.ts";
import type { Visit } from "#domain/doors/visit.ts";
import { visitHeadline } from "#domain/doors/visit-words.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import type { Workspace } from "#workspace/workspace.ts";

/** An undo would wait for ever behind a visit that the server refused, so that one is discarded. */
export async function takeBack(
  { db, outbox }: Pick<Workspace, "db" | "outbox">,
  { door, visit }: { door: TurfDoor; visit: Visit },
  alongside?: () => Promise<unknown>,
): Promise<void> {
  const refused = await db.outbox.where("state").equals("refused").toArray();
  const own = refused.find(({ effects }) =>
    effects.some(({ kind, id }) => kind === "create" && id === visit.id),
  );
  if (!own) {
    return outbox.record(
      [undoVisit.intent({ id: visit.id }, visitHeadline(door, visit))],
      alongside,
    );
  }
  await outbox.discard(own.id);
  await alongside?.();
}
