import { Repeat } from "lucide-react";
import { type Plan, VISIBILITIES } from "#domain/events/plan.ts";
import { Badge } from "#ui/badge.tsx";

const TONES = { draft: "waiting", link: "plain", public: "good", team: "plain" } as const;

type EventBadgesProps = { visibility: string; is_cancelled: boolean; is_weekly: boolean };

export function EventBadges({ visibility, is_cancelled, is_weekly }: EventBadgesProps) {
  const known = visibility as Plan["visibility"];
  return (
    <span className="inline-flex flex-wrap gap-1">
      {is_cancelled ? (
        <Badge tone="alert">Cancelled</Badge>
      ) : (
        <Badge tone={TONES[known]}>{VISIBILITIES[known]}</Badge>
      )}
      {is_weekly && <Badge icon={Repeat}>Weekly</Badge>}
    </span>
  );
}
