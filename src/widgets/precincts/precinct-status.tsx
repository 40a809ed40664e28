import { Badge } from "#ui/badge.tsx";
import type { Tone } from "#ui/tone.ts";

/** A precinct has its own words for a contact's status, and for the stages that `stageOf` adds. */
const STATUSES: Record<string, { label: string; tone: Tone }> = {
  imported: { label: "Not Contacted", tone: "plain" },
  met: { label: "Met in person", tone: "plain" },
  reached: { label: "Reached out", tone: "plain" },
  invited: { label: "Pending sign-up", tone: "waiting" },
  joined: { label: "Joined", tone: "good" },
};

export function StatusBadge({ status }: { status: string }) {
  return <Badge tone={STATUSES[status]?.tone}>{STATUSES[status]?.label ?? status}</Badge>;
}

/** With the network's word too, where it differs. */
export function StatusOptions({ statuses }: { statuses: string[] }) {
  return statuses.map((status) => (
    <option key={status} value={status}>
      {STATUSES[status]?.label}
      {["imported", "invited"].includes(status) && ` (${status})`}
    </option>
  ));
}
