import { Link } from "react-router-dom";
import { describePace } from "#domain/doors/route-words.ts";
import { splitTurfName } from "#domain/doors/turf-name.ts";
import { CAPTAINCY_PATH } from "#domain/precincts/captaincy.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { putBookmark, type Walk } from "#store/walk-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { useOpenDoor } from "#widgets/doors/use-open-door.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import { LaunchLink, VouchNotice } from "./launch-notes.tsx";
import { AddDoorButton } from "./no-door.tsx";
import { Readiness } from "./readiness.tsx";
import { TakeTurfCard } from "./take-turf-card.tsx";
import { routeWords, WalkProgress } from "./walk-progress.tsx";
import { useWalking } from "./walking.ts";

function WalkCard({ walk }: { walk: Walk }) {
  const { db } = useWorkspace();
  const { current, bookmark } = useWalking();
  const openDoor = useOpenDoor();
  const isCurrent = walk === current;
  const choose = async () =>
    (isCurrent && bookmark) || putBookmark(db, { turf: walk.turf, doorId: null });

  return (
    <Card className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-1 gap-1">
        <WalkProgress walk={walk} />
        <p className="text-muted text-sm">
          {[
            walk.turf && splitTurfName(walk.turf.name).label,
            walk.turf?.round_name,
            routeWords(walk),
          ]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {walk.turf && <p className="text-muted text-sm">{describePace(walk.turf.travel)}</p>}
      </div>
      <Readiness walk={walk} />
      <VouchNotice turf={walk.turf} />
      <Button variant={isCurrent ? "primary" : "secondary"} onClick={() => openDoor(choose())}>
        {walk.turf ? `Walk ${splitTurfName(walk.turf.name).short}` : "Go to these doors"}
      </Button>
      <LaunchLink turf={walk.turf} label="Back to the launch" />
    </Card>
  );
}

/** A county has too many for a button each. */
const MOST_PRECINCTS = 6;

function CaptainLinks() {
  const precincts = usePhoneQuery((db) =>
    db.precincts.filter(({ is_captain }) => is_captain).toArray(),
  );
  if (!precincts?.length) return null;
  return (
    <Card title="Cut and assign turf">
      <div className="grid grid-cols-1 gap-2">
        {precincts.length > 1 && (
          <Button asChild>
            <Link to="/turf/all">Across your precincts</Link>
          </Button>
        )}
        {precincts.length > MOST_PRECINCTS ? (
          <Button asChild>
            <Link to={CAPTAINCY_PATH}>In one of your {precincts.length} precincts</Link>
          </Button>
        ) : (
          precincts.map((precinct) => (
            <Button key={precinct.id} asChild>
              <Link to={`/turf/${precinct.id}`}>{precinctLabel(precinct)}</Link>
            </Button>
          ))
        )}
      </div>
    </Card>
  );
}

export function MyTurfPage() {
  const { all } = useWalking();
  const held = all.filter(({ turf, doors }) => turf || doors.length > 0);
  return (
    <>
      <PageHeading title="Your turf" isUnseen />
      {held.map((walk) => (
        <WalkCard key={walk.turf?.id ?? "own"} walk={walk} />
      ))}
      <TakeTurfCard />
      {held.length === 0 && <AddDoorButton />}
      <CaptainLinks />
    </>
  );
}
