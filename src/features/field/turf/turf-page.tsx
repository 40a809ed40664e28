import { ArrowLeft, MapPinOff } from "lucide-react";
import { Link, useParams } from "react-router-dom";
import { countiesWith } from "#domain/accounts/permissions.ts";
import { precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { findPrecinct } from "#store/precinct-queries.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { PrecinctsNotHere } from "#widgets/precincts/precincts-not-here.tsx";
import { useCan } from "#workspace/use-can.ts";
import { usePhoneQuery, useProfile, useSyncSummary } from "#workspace/workspace.ts";
import { ACROSS_PRECINCTS, type Ground, namePrecincts } from "./ground.ts";
import { RoundChooser } from "./round-chooser.tsx";

async function readPrecincts(db: PhoneDatabase, precinctId: string, counties: string[]) {
  const all = await db.precincts.toArray();
  const own = all.filter(({ is_captain, county }) => is_captain || counties.includes(county));
  return {
    precinct: precinctId === ACROSS_PRECINCTS ? null : await findPrecinct(db, precinctId),
    precincts: new Map(all.map((precinct) => [precinct.id, precinct])),
    ownIds: own.map(({ id }) => id),
    firstOwn: own[0],
  };
}

function NotYours({ title }: { title: string }) {
  const toDoors = (
    <Button asChild>
      <Link to="/doors">Go to your own turf</Link>
    </Button>
  );
  return (
    <EmptyState icon={MapPinOff} heading="h1" title={title} action={toDoors}>
      A precinct's captains, its organizers and the campaign's staff cut and assign its turf.
    </EmptyState>
  );
}

function Heading({ ground }: { ground: Ground }) {
  const { precinct, ownIds, managesEverywhere } = ground;
  if (!precinct) {
    return (
      <PageHeading title="Turf across precincts">
        {!managesEverywhere && (
          <p className="text-lg text-muted">Yours: {namePrecincts(ground, ownIds)}</p>
        )}
      </PageHeading>
    );
  }
  return (
    <PageHeading title={`Turf in ${precinctName(precinct)}`}>
      <p className="text-lg text-muted">{precinct.county} County</p>
    </PageHeading>
  );
}

/** `backTo` is where staff came from. A captain goes back to the precinct. */
export function TurfPage({ backTo }: { backTo?: string }) {
  const { precinctId = "" } = useParams();
  const isAcross = precinctId === ACROSS_PRECINCTS;
  const counties = countiesWith(useProfile(), "turf.manage") ?? [];
  const known = usePhoneQuery(
    (db) => readPrecincts(db, precinctId, counties),
    [precinctId, counties.join()],
  );
  const mayManage = useCan("turf.manage", isAcross ? known?.firstOwn : known?.precinct);
  const managesEverywhere = useCan("turf.manage");
  const summary = useSyncSummary();

  if (!known || !summary) return <Loading />;
  if (summary.lastSyncedAt === null) return <PrecinctsNotHere />;
  if (mayManage === undefined || managesEverywhere === undefined) return <Loading />;
  const { precinct, ownIds } = known;
  if (!precinct && !isAcross) return <NotYours title="Precinct not found." />;
  if (!mayManage)
    return (
      <NotYours
        title={
          counties.length > 0 ? "This is outside your counties." : "This is the captain's page."
        }
      />
    );

  const ground = { ...known, managesEverywhere };
  const [back, backWords] = precinct
    ? [precinctPath(precinct.id), "Precinct"]
    : ["/doors/turf", "Your turf"];
  return (
    <div className="grid grid-cols-1 gap-3 md:gap-4">
      <div className="-mt-2">
        <div className="-mx-2 flex flex-wrap justify-between *:px-2!">
          <Button asChild variant="quiet">
            <Link to={backTo ?? back}>
              <ArrowLeft className="size-5" />
              {backTo ? "All precincts" : backWords}
            </Link>
          </Button>
          {precinct && (managesEverywhere || ownIds.length > 1) && (
            <Button asChild variant="quiet">
              <Link to={`${backTo ?? "/turf"}/${ACROSS_PRECINCTS}`}>Across precincts</Link>
            </Button>
          )}
        </div>
        <Heading ground={ground} />
      </div>
      <RoundChooser key={precinct?.id} ground={ground} />
    </div>
  );
}
