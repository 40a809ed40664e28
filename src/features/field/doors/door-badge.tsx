import { RESULT_LABELS } from "#domain/doors/visit.ts";
import { reasonToReturn, type WalkDoor } from "#domain/doors/walk.ts";
import { Badge } from "#ui/badge.tsx";

/** How a door stands in this round. One that is waiting has none. */
export function DoorBadge({ door }: { door: WalkDoor }) {
  const { state, latest } = door;
  if (state === "closed") return <Badge tone="alert">{RESULT_LABELS.do_not_walk}</Badge>;
  if (state === "emptied") return <Badge>Skip</Badge>;
  if (!latest) return null;
  const reason = reasonToReturn(door);
  if (reason) return <Badge tone="waiting">{RESULT_LABELS[reason]}</Badge>;
  if (state === "canvassed") return <Badge tone="good">{RESULT_LABELS.canvassed}</Badge>;
  return <Badge>{RESULT_LABELS[latest.result]}</Badge>;
}
