import { ArrowLeft, MapPinOff } from "lucide-react";
import { Link, useParams } from "react-router-dom";
import { precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import { findPrecinct } from "#store/precinct-queries.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { PrecinctsNotHere } from "#widgets/precincts/precincts-not-here.tsx";
import { useCan } from "#workspace/use-can.ts";
import { usePhoneQuery, useSyncSummary } from "#workspace/workspace.ts";
import { PrecinctTurf } from "./precinct-turf.tsx";

/** `backTo` is where staff came from. A captain goes back to the precinct. */
export function TurfPage({ backTo }: { backTo?: string }) {
  const { precinctId = "" } = useParams();
  const precinct = usePhoneQuery((db) => findPrecinct(db, precinctId), [precinctId]);
  const mayManage = useCan("turf.manage", precinct);
  const summary = useSyncSummary();

  if (precinct === undefined || !summary) return <Loading />;
  if (summary.lastSyncedAt === null) return <PrecinctsNotHere />;
  if (mayManage === undefined) return <Loading />;
  if (!precinct || !mayManage) {
    const toDoors = (
      <Button asChild>
        <Link to="/doors">Go to your own turf</Link>
      </Button>
    );
    return (
      <EmptyState
        icon={MapPinOff}
        heading="h1"
        title={precinct ? "This is the captain's page." : "Precinct not found."}
        action={toDoors}
      >
        A precinct's captains and the campaign's staff cut and assign its turf.
      </EmptyState>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-3 md:gap-4">
      <div className="-mt-2">
        <Button asChild variant="quiet" className="-ml-2 px-2!">
          <Link to={backTo ?? precinctPath(precinct.id)}>
            <ArrowLeft className="size-5" />
            {backTo ? "All precincts" : "Precinct"}
          </Link>
        </Button>
        <PageHeading title={`Turf in ${precinctName(precinct)}`}>
          <p className="text-lg text-muted">{precinct.county} County</p>
        </PageHeading>
      </div>
      <PrecinctTurf key={precinct.id} precinct={precinct} />
    </div>
  );
}
