import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { Badge } from "#ui/badge.tsx";

const UNDECIDED = 3;

export function SupportBadge({ level }: { level: number }) {
  const leaning = level < UNDECIDED ? "good" : "alert";
  return <Badge tone={level === UNDECIDED ? "waiting" : leaning}>{SUPPORT_LABELS[level]}</Badge>;
}
