import type { Contact } from "#domain/contacts/contact.ts";
import { formatCount } from "#domain/formats/text.ts";
import { countByStatus } from "#domain/precincts/precinct-insights.ts";
import { Stats } from "#widgets/figures/stats.tsx";

/** `isWhole` when the contacts are the precinct's, and not only the viewer's own. */
export function StatCards({ contacts, isWhole }: { contacts: Contact[]; isWhole: boolean }) {
  const { imported, invited, joined } = countByStatus(contacts);
  const own = contacts.filter(({ held_as }) => held_as === "owner").length;
  const queued = contacts.filter(
    (one) => one.status === "imported" && one.has_queued_invitation,
  ).length;
  const among = isWhole ? "Of all contacts here" : "Of yours here";
  return (
    <Stats
      className="grid-cols-2 md:h-64"
      stats={[
        { label: "Your Introductions", value: own, note: "In this precinct" },
        { label: "Joined Campaign", value: joined, note: among },
        { label: "Invited", value: invited, note: among },
        {
          label: "Pending invitation",
          value: imported,
          note: queued > 0 ? `Ready to invite, ${formatCount(queued)} queued` : "Ready to invite",
        },
      ]}
    />
  );
}
