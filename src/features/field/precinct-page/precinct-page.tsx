import { ArrowLeft, MapPinOff, ShieldCheck } from "lucide-react";
import { type ComponentType, useEffect, useMemo } from "react";
import { Link, useParams } from "react-router-dom";
import { can } from "#domain/accounts/permissions.ts";
import type { Profile } from "#domain/accounts/profile.ts";
import { CAPTAINCY_PATH, captaincyIn } from "#domain/precincts/captaincy.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { precinctName } from "#domain/precincts/precinct.ts";
import { inheritDrafts } from "#store/drafts.ts";
import { findPrecinct, listPrecincts } from "#store/precinct-queries.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { PrecinctsNotHere } from "#widgets/precincts/precincts-not-here.tsx";
import {
  usePhoneQuery,
  useProfile,
  useStanding,
  useSyncSummary,
  useWorkspace,
} from "#workspace/workspace.ts";
import { HomeToggle } from "./home-toggle.tsx";
import { ManagerView } from "./manager-view.tsx";
import { StatCards } from "./stat-cards.tsx";
import { SupporterView } from "./supporter-view.tsx";
import { usePrecinctContacts } from "./use-precinct-contacts.ts";

/** What other features add to the page. */
type Parts = Record<"Application" | "StaffTools", ComponentType<{ precinct: Precinct }>>;

function Back() {
  return (
    <Button asChild variant="quiet" className="-ml-2 px-2!">
      <Link to="/dashboard/district" state={{ isBack: true }}>
        <ArrowLeft className="size-5" />
        Back
      </Link>
    </Button>
  );
}

function FocusedMap({ pctid }: { pctid: string }) {
  const focus = useMemo((): Focus => ({ on: "precinct", pctids: [pctid] }), [pctid]);
  const { syncNow } = useWorkspace();
  const map = useShownMap();
  const precincts = usePhoneQuery(listPrecincts);
  return (
    <PrecinctMap
      map={map}
      onRetry={syncNow}
      precincts={precincts ?? []}
      focus={focus}
      selected={pctid}
      className="h-52 md:h-64"
    />
  );
}

function CaptainLine({ county }: { county: string }) {
  const captaincy = usePhoneQuery(async (db) => captaincyIn(await db.precincts.toArray()));
  if (!captaincy) return null;
  return (
    <>
      <Badge tone="good" icon={ShieldCheck}>
        {captaincy.counties.includes(county) ? "County Captain" : "Precinct Captain"}
      </Badge>
      {captaincy.precincts.length > 1 && (
        <Link to={CAPTAINCY_PATH} className="text-link inline-flex min-h-target items-center">
          Your {captaincy.precincts.length} precincts
        </Link>
      )}
    </>
  );
}

type FoundProps = Parts & { precinct: Precinct; profile: Profile | undefined };

function Found({ precinct, profile, Application, StaffTools }: FoundProps) {
  const { listed, online } = usePrecinctContacts(
    precinct.id,
    can(profile, "contacts.manage", precinct),
  );
  const { db } = useWorkspace();
  useEffect(() => void inheritDrafts(db, precinct).catch(console.error), [db, precinct]);
  const isManager = can(profile, "precincts.manage", precinct);
  const isWholeOnPhone = useStanding() !== "locked" && precinct.is_captain;
  const contacts = useMemo(() => listed?.map(({ contact }) => contact), [listed]);

  return (
    <div className="grid grid-cols-1 gap-3 md:gap-4">
      <div className="grid grid-cols-1">
        <div className="-mt-2 flex flex-wrap items-center justify-between">
          <Back />
          <HomeToggle precinct={precinct} />
        </div>
        <PageHeading title={precinctName(precinct)} />
        <div className="flex flex-wrap items-center gap-x-3">
          <p className="text-lg text-muted">{precinct.county} County</p>
          {precinct.is_captain && <CaptainLine county={precinct.county} />}
        </div>
      </div>
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
        <FocusedMap pctid={precinct.pctid_txt} />
        {contacts && <StatCards contacts={contacts} isWhole={isWholeOnPhone || !!online.data} />}
      </div>

      {can(profile, "captains.manage", precinct) && <StaffTools precinct={precinct} />}
      <QueryError title="Failed to load contacts for this precinct" query={online} />
      {(!listed || online.isLoading) && <Loading />}
      {listed && isManager && <ManagerView precinct={precinct} listed={listed} />}
      {listed && !isManager && (
        <SupporterView precinct={precinct} listed={listed}>
          <Application precinct={precinct} />
        </SupporterView>
      )}
    </div>
  );
}

export function PrecinctPage(parts: Parts) {
  const id = useParams()["*"] ?? "";
  const precinct = usePhoneQuery((db) => findPrecinct(db, id), [id]);
  const profile = useProfile();
  const summary = useSyncSummary();

  if (precinct) return <Found key={precinct.id} {...parts} {...{ precinct, profile }} />;
  if (precinct === undefined || !summary) return <Loading />;
  if (summary.lastSyncedAt === null) return <PrecinctsNotHere />;
  return (
    <EmptyState icon={MapPinOff} heading="h1" title="Precinct not found." action={<Back />}>
      Precinct not found or you don't have permission to view it.
    </EmptyState>
  );
}
