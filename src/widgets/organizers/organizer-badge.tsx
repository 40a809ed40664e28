import { furtherRights, organizerTitle } from "#domain/accounts/organizer.ts";
import { Badge } from "#ui/badge.tsx";
import { useOrganizers } from "./calls.ts";

/** For staff, beside the name of someone who may be an organizer. */
export function OrganizerBadge({ userId }: { userId: string }) {
  const organizer = useOrganizers().data?.find(({ user_id }) => user_id === userId);
  if (!organizer) return null;
  const rights = furtherRights(organizer);
  return (
    <>
      <Badge tone={organizer.is_in_force ? "good" : "waiting"}>{organizerTitle(organizer)}</Badge>
      {!organizer.is_in_force && <Badge tone="waiting">Paused until verified</Badge>}
      {rights && <Badge>May {rights}</Badge>}
    </>
  );
}
