import { identityOf } from "#domain/people/identity.ts";
import { describeVoter } from "#domain/people/page-words.ts";
import type { Person } from "#domain/people/person.ts";
import { Card } from "#ui/card.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Aside, Rows } from "./rows.tsx";
import { SupportBadge } from "./support-badge.tsx";

// A care home can be one door.
const SHOWN_AT_A_TIME = 8;

export function HouseholdCard({ person }: { person: Person }) {
  const { shown, showMore } = useShowMore(person.household, SHOWN_AT_A_TIME);
  return (
    <Card title="Household">
      {shown.length === 0 && (
        <p className="text-muted">
          {identityOf(person).voter
            ? "The list has nobody else at this door."
            : "Link them to a voter to see who else lives there."}
        </p>
      )}
      <Rows>
        {shown.map((other) => (
          <li key={other.id}>
            <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1 font-bold">
              <PersonLink id={other.id}>{other.name}</PersonLink>
              {other.support && <SupportBadge level={other.support.level} />}
            </div>
            <Aside>{describeVoter(other)}</Aside>
          </li>
        ))}
      </Rows>
      {showMore}
    </Card>
  );
}
