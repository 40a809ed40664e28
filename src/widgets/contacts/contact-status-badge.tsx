import { Badge } from "#ui/badge.tsx";
import type { Tone } from "#ui/tone.ts";

const STATUSES: Record<string, { label: string; tone: Tone }> = {
  imported: { label: "Added", tone: "plain" },
  invited: { label: "Invited", tone: "waiting" },
  joined: { label: "Joined", tone: "good" },
};

/** In the network's words. A precinct has its own. */
export function ContactStatusBadge({ status }: { status: string }) {
  const known = STATUSES[status];
  return <Badge tone={known?.tone}>{known?.label ?? status}</Badge>;
}
