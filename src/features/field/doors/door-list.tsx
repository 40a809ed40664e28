import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { buildingLine, doorLine, unitLabel } from "#domain/doors/door.ts";
import { groupBy } from "#domain/doors/stops.ts";
import { reasonToReturn, type WalkDoor } from "#domain/doors/walk.ts";
import { fold, plural } from "#domain/formats/text.ts";
import { TextField } from "#ui/field.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { ChoiceChips } from "#widgets/doors/choice-chips.tsx";
import { useOpenDoor } from "#widgets/doors/use-open-door.ts";
import { DoorBadge } from "./door-badge.tsx";
import { AddDoorButton, NoDoor } from "./no-door.tsx";
import { routeWords, WalkProgress } from "./walk-progress.tsx";
import { useWalking } from "./walking.ts";

const FILTERS = [
  { value: "all", name: "All", keeps: () => true },
  { value: "waiting", name: "To knock", keeps: ({ state }: WalkDoor) => state === "waiting" },
  { value: "again", name: "Try again", keeps: reasonToReturn },
];

const namesAt = ({ people }: WalkDoor) => people.map(({ name }) => name).join(", ");

function DoorRow({ door, label }: { door: WalkDoor; label: string }) {
  const { door: here, moveTo } = useWalking();
  const openDoor = useOpenDoor();
  return (
    <button
      type="button"
      aria-current={door === here}
      className="flex min-h-14 w-full items-center gap-2 px-3 py-1 text-left -outline-offset-3
        hover:bg-sunken aria-[current=true]:bg-sunken"
      onClick={() => openDoor(moveTo({ doorId: door.id }))}
    >
      <span className="min-w-0 flex-1">
        <span className="block font-bold text-lg leading-tight">{label}</span>
        <span className="block truncate text-muted text-sm">
          {door.state !== "closed" && namesAt(door)}
        </span>
      </span>
      <DoorBadge door={door} />
    </button>
  );
}

function StopRow({ units }: { units: WalkDoor[] }) {
  const first = units[0] as WalkDoor;
  return (
    <li className="flex">
      <span className="w-10 shrink-0 pt-4 text-center text-muted text-sm">{first.stop}</span>
      <div className="min-w-0 flex-1">
        {units.length === 1 ? (
          <DoorRow door={first} label={doorLine(first)} />
        ) : (
          <>
            <h2 className="px-3 pt-3 font-bold text-lg">
              {buildingLine(first)}{" "}
              <span className="font-normal text-muted text-sm">{plural(units.length, "unit")}</span>
            </h2>
            <ul
              aria-label={`Units at ${buildingLine(first)}`}
              className="ml-3 border-line border-l-2"
            >
              {units.map((unit) => (
                <li key={unit.id}>
                  <DoorRow door={unit} label={unitLabel(unit.unit) || "No unit"} />
                </li>
              ))}
            </ul>
          </>
        )}
      </div>
    </li>
  );
}

export function DoorList() {
  const { current } = useWalking();
  const [query] = useSearchParams();
  const [show, setShow] = useState(query.get("show") ?? "all");
  const [sought, setSought] = useState("");
  if (current.doors.length === 0) return <NoDoor />;

  const filter = FILTERS.find(({ value }) => value === show);
  const shown = current.doors.filter(
    (door) =>
      (filter?.keeps(door) ?? true) &&
      fold(`${doorLine(door)} ${namesAt(door)}`).includes(fold(sought)),
  );

  return (
    <>
      <PageHeading title="List of doors" isUnseen />
      <WalkProgress walk={current} />
      <p className="-my-2 text-muted text-sm">{routeWords(current)}</p>
      <ChoiceChips
        label="Show"
        className="*:basis-3/10"
        choices={FILTERS}
        value={show}
        onChange={(value) => setShow(value ?? "all")}
      />
      <div className="flex items-end gap-2">
        <TextField
          label="Find a name or address"
          type="search"
          autoComplete="off"
          className="min-w-0 flex-1"
          value={sought}
          onChange={setSought}
        />
        <AddDoorButton />
      </div>
      {shown.length === 0 ? (
        <p className="py-8 text-center text-muted">No door matches.</p>
      ) : (
        <ol
          aria-label="Stops"
          className="divide-y divide-line overflow-hidden rounded-card border border-line bg-surface"
        >
          {groupBy(shown, ({ stop }) => String(stop)).map((units) => (
            <StopRow key={units[0]?.stop} units={units} />
          ))}
        </ol>
      )}
    </>
  );
}
