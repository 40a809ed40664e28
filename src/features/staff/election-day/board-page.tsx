import { ChevronLeft, Vote } from "lucide-react";
import { type ComponentType, useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { momentIn } from "#domain/events/shift.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { districtTally, type Tally, type Turnout } from "#domain/voting/turnout.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { useCan, useOwnCounties } from "#workspace/use-can.ts";
import { useTurnout } from "./calls.ts";
import { Freshness } from "./freshness.tsx";
import { PassDialog } from "./pass-dialog.tsx";
import { Parts, peoplePath, Totals } from "./tallies.tsx";

const COUNT_EVERY_MS = 30_000;

function Board({ turnout }: { turnout: Turnout }) {
  const { time_zone, counted_at, unlisted } = turnout;
  const [query] = useSearchParams();
  const [passing, setPassing] = useState<Tally | null>(null);
  const ownCounties = useOwnCounties();
  const district = districtTally(turnout, ownCounties ? nameCounties(ownCounties) : undefined);
  // Someone with one county has nothing above it.
  const onlyCounty = ownCounties?.length === 1 ? ownCounties[0] : undefined;
  const county = district.parts.find(
    ({ key }) => key && key === (onlyCounty ?? query.get("county")),
  );
  const shown = county ?? district;

  return (
    <>
      {shown.identified === 0 ? (
        <EmptyState icon={Vote} title="No supporters yet">
          Voters count here once their support is recorded as 1 or 2.
        </EmptyState>
      ) : (
        <>
          <div className="flex flex-wrap items-center gap-2">
            {county && !onlyCounty && (
              <Button asChild size="icon" aria-label={district.label}>
                <Link to="?">
                  <ChevronLeft />
                </Link>
              </Button>
            )}
            <h2 className="mr-auto font-bold text-xl">{shown.label}</h2>
            <Button
              variant="primary"
              className="max-md:w-full"
              disabled={shown.left === 0}
              onClick={() => setPassing(shown)}
            >
              Make the next pass
            </Button>
          </div>
          <Totals tally={shown} />
          <Card>
            <Parts of={shown} header={county ? "Precinct" : "County"} onPass={setPassing} />
          </Card>
        </>
      )}
      <p className="text-muted">
        Counted at {momentIn(time_zone, counted_at, Date.now())}, and again every half minute.{" "}
        {unlisted > 0 && (!county || onlyCounty) && (
          <>
            <Link to={peoplePath("unlisted", district.area)} className="text-link">
              {plural(unlisted, "supporter is", "supporters are")} not on the voter list
            </Link>
            , and not counted: no file can say whether they have voted.
          </>
        )}
      </p>
      {passing && <PassDialog tally={passing} turnout={turnout} onClose={() => setPassing(null)} />}
    </>
  );
}

export function BoardPage({ LoadFile }: { LoadFile: ComponentType<{ onStored(): void }> }) {
  const query = useTurnout();
  useRefresh(query, true, COUNT_EVERY_MS);
  const canLoad = useCan("voters.import");
  const day = query.data?.election_day;
  return (
    <StaffPage
      title="Election day"
      about={`Supporters who have voted${day ? ` in the election of ${formatDate(day)}` : ""}, and those who are left.`}
    >
      <div className="grid grid-cols-1 items-start gap-2 md:grid-cols-[1fr_auto]">
        <div>{query.data && <Freshness turnout={query.data} />}</div>
        {canLoad && <LoadFile onStored={() => void query.refetch()} />}
      </div>
      <Answer query={query} failure="Failed to count the supporters">
        {(turnout) => <Board turnout={turnout} />}
      </Answer>
    </StaffPage>
  );
}
