import { useCallback, useMemo, useState } from "react";
import { groupBy } from "#domain/doors/stops.ts";
import type { Task } from "#domain/errands/errand.ts";
import { countErrands } from "#domain/errands/errand-words.ts";
import { canBeGiven, type ListedErrand } from "#domain/errands/listed-errand.ts";
import { MOST_STOPS } from "#domain/errands/route.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { SelectField } from "#ui/field.tsx";
import { StickyBar } from "#ui/sticky-bar.tsx";
import { ErrandMap } from "#widgets/errands/errand-map.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useErrands } from "./calls.ts";
import { ErrandRow } from "./errand-row.tsx";
import { GiveDialog } from "./give-dialog.tsx";
import { UnplacedNotice } from "./unplaced-notice.tsx";

const EMPTY = {
  deliver: "No sign is waiting. Requests from doors, calls and the website come here.",
  ride: "Nobody is waiting for a ride.",
  pick_up: "No sign is out. Each one shows here once it is delivered.",
  none: "No errand is closed yet.",
};

const NO_COUNTY = "County not known";

const countyOf = ({ county }: ListedErrand) => county ?? NO_COUNTY;

type BoardProps = { task: Task | "none"; county: string; onCounty(county: string): void };

function CountyField({
  all,
  county,
  onCounty,
}: Omit<BoardProps, "task"> & { all: ListedErrand[] }) {
  const counts = new Map(
    groupBy(all, countyOf).map((some) => [countyOf(some[0] as ListedErrand), some.length]),
  );
  const isOrganizer = useOwnCounties() !== null;
  const names = [...new Set([...counts.keys(), county])].filter(Boolean).sort();
  return (
    <SelectField
      label="County"
      className="min-w-48 grow md:max-w-xs"
      value={county}
      onChange={onCounty}
    >
      <option value="">
        {isOrganizer ? "All of yours" : "Every county"} ({formatCount(all.length)})
      </option>
      {names.map((name) => (
        <option key={name} value={name}>
          {name} ({formatCount(counts.get(name) ?? 0)})
        </option>
      ))}
    </SelectField>
  );
}

function Board({ all, task, county, onCounty }: BoardProps & { all: ListedErrand[] }) {
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [giving, setGiving] = useState<ListedErrand[] | null>(null);
  const errands = useMemo(
    () => all.filter((each) => !county || countyOf(each) === county),
    [all, county],
  );
  const { shown, showMore } = useShowMore(errands, 50);
  const free = errands.filter(canBeGiven).map(({ id }) => id);
  // A route may cross a county line, so what was chosen in another county stays chosen.
  const chosen = all.filter((each) => chosenIds.includes(each.id) && canBeGiven(each));
  const toggle = (id: string) =>
    setChosenIds((ids) => (ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]));
  const toneOf = useCallback(
    ({ id, route_id }: ListedErrand) =>
      route_id ? "knocked" : chosenIds.includes(id) ? "canvassed" : "waiting",
    [chosenIds],
  );

  return (
    <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-2 lg:gap-x-5">
      <div className="col-span-full flex flex-wrap items-end gap-2">
        <CountyField {...{ all, county, onCounty }} />
        {free.length > 1 && (
          <Button onClick={() => setChosenIds(free.slice(0, MOST_STOPS))}>
            Choose {free.length > MOST_STOPS ? `the first ${MOST_STOPS}` : `all ${free.length}`}
          </Button>
        )}
      </div>
      {task !== "none" && (
        <>
          <UnplacedNotice errands={errands} />
          <div className="lg:sticky lg:top-20 lg:order-1">
            <ErrandMap
              {...{ errands, toneOf }}
              className="h-72 lg:h-[30rem]"
              isInScrollingPage
              view={county}
              legend={{
                waiting: task === "pick_up" ? "Sign is out" : "Waiting",
                canvassed: "Chosen",
                knocked: "On a route",
              }}
              onTap={({ doorId }) => doorId && free.includes(doorId) && toggle(doorId)}
            />
          </div>
        </>
      )}
      <div className={task === "none" ? "col-span-full" : ""}>
        <ul
          aria-label="Errands"
          className="divide-y divide-line rounded-card border border-line bg-surface px-3"
        >
          {shown.map((errand) => (
            <ErrandRow
              key={errand.id}
              errand={errand}
              isChosen={chosen.includes(errand)}
              onToggle={() => toggle(errand.id)}
            />
          ))}
          {shown.length === 0 && <li className="py-3 text-muted">None is in this county.</li>}
        </ul>
        {showMore}
      </div>
      {task !== "none" && chosen.length > 0 && (
        <StickyBar className="order-2 col-span-full flex items-center gap-2">
          <strong role="status" className="flex-1 leading-tight">
            {countErrands(chosen.length, task)} chosen
            {chosen.length > MOST_STOPS && `. A route holds ${MOST_STOPS}.`}
          </strong>
          <Button variant="quiet" onClick={() => setChosenIds([])}>
            Clear
          </Button>
          <Button
            variant="primary"
            disabled={chosen.length > MOST_STOPS}
            onClick={() => setGiving(chosen)}
          >
            {task === "pick_up" ? "Make a pick-up route" : "Make a route"}
          </Button>
        </StickyBar>
      )}
      {task !== "none" && giving && (
        <GiveDialog
          task={task}
          errands={giving}
          place={county === NO_COUNTY ? "" : county}
          onGiven={() => setChosenIds([])}
          onClose={() => setGiving(null)}
        />
      )}
    </div>
  );
}

/** The errands of one task, on a list and a map. */
export function ErrandBoard(props: BoardProps) {
  const query = useErrands(props.task);
  return (
    <Answer query={query} failure="Failed to load the errands" empty={EMPTY[props.task]}>
      {(all) => <Board all={all} {...props} />}
    </Answer>
  );
}
