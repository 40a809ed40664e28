import { furtherRights } from "#domain/accounts/organizer.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Card } from "#ui/card.tsx";
import { useProfile } from "#workspace/workspace.ts";

/** Nothing for anyone else, nor for staff, who have every county. */
export function OrganizerCard() {
  const { organizes, role } = useProfile() ?? {};
  if (!organizes || role === "staff") return null;
  const rights = furtherRights(organizes);
  return (
    <Card title="You are an organizer">
      <p>
        The Command Center shows you the people, turf, events and results of{" "}
        <strong>{nameCounties(organizes.counties)}</strong>.{" "}
        {rights
          ? `You may also ${rights}.`
          : "Exporting and writing to a list are not among your rights."}{" "}
        Only staff can change this.
      </p>
    </Card>
  );
}
