import { kindLabels, type PersonSummary } from "#domain/people/summary.ts";
import { Badge } from "#ui/badge.tsx";

/** The kinds of record that a person has. */
export function KindBadges({ person }: { person: PersonSummary }) {
  return (
    <span className="inline-flex flex-wrap gap-1">
      {kindLabels(person).map((label) => (
        <Badge key={label}>{label}</Badge>
      ))}
    </span>
  );
}
