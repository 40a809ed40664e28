import { Link } from "react-router-dom";
import { formatCount } from "#domain/formats/text.ts";
import { GROUPS } from "#domain/volunteers/groups.ts";
import { SECOND_LOOK_RULE } from "#domain/volunteers/second-look.ts";
import { Card } from "#ui/card.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useSecondLooks, useVolunteers } from "./calls.ts";
import { GroupTable } from "./group-table.tsx";
import { SecondLookTable } from "./second-look-table.tsx";
import { addressOf, TABS, type Tab, usePlace } from "./use-place.ts";

const WORDS = { ...GROUPS, second_look: { label: "Second look", rule: SECOND_LOOK_RULE } };

function GroupLinks({ current }: { current: Tab }) {
  // Any page has the counts. The first stays loaded, so they do not blink between groups.
  const counts = {
    ...useVolunteers("new", 0).data?.counts,
    second_look: useSecondLooks(0).data?.open,
  };
  return (
    <nav aria-label="Groups" className="grid grid-cols-6 gap-2 md:grid-cols-5 md:gap-3">
      {TABS.map((tab, place) => {
        const count = counts[tab];
        return (
          <Link
            key={tab}
            to={addressOf({ tab, page: 0 })}
            aria-current={tab === current || undefined}
            className={`rounded-card border border-line bg-surface px-3 py-2 hover:border-edge
              aria-[current]:border-action aria-[current]:ring-2 aria-[current]:ring-action md:p-4
              ${place < 3 ? "max-md:col-span-2" : "max-md:col-span-3"}`}
          >
            <span className="block font-bold text-2xl tabular-nums">
              {count === undefined ? "–" : formatCount(count)}
            </span>{" "}
            <span className="block text-muted text-sm md:text-base">{WORDS[tab].label}</span>
          </Link>
        );
      })}
    </nav>
  );
}

export function VolunteersPage() {
  const { tab, page } = usePlace();
  const about = useCan("people.read")
    ? "Who is due a welcome, a call or a bigger job."
    : "Who is due a welcome, a call or a bigger job. Only work and shifts in your counties count.";
  return (
    <StaffPage title="Volunteers" about={about}>
      <GroupLinks current={tab} />
      <Card title={WORDS[tab].label}>
        <p className="-mt-2 mb-3 text-muted">{WORDS[tab].rule}</p>
        {tab === "second_look" ? (
          <SecondLookTable page={page} />
        ) : (
          <GroupTable group={tab} page={page} />
        )}
      </Card>
    </StaffPage>
  );
}
