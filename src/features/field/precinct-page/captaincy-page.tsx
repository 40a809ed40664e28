import { ArrowLeft, CalendarDays, DoorOpen, MapPinOff } from "lucide-react";
import { useMemo, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import { formatCount, naturally, plural } from "#domain/formats/text.ts";
import { nameCaptaincy } from "#domain/precincts/captaincy.ts";
import {
  ACTIVITY_LABELS,
  precinctLabel,
  precinctName,
  precinctPath,
} from "#domain/precincts/precinct.ts";
import {
  type TalliedCaptaincy,
  type TalliedPrecinct,
  tallyCaptaincy,
} from "#store/precinct-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { PrecinctsNotHere } from "#widgets/precincts/precincts-not-here.tsx";
import { usePhoneQuery, useStanding, useSyncSummary, useWorkspace } from "#workspace/workspace.ts";

const FIGURES = { contacts: "Contacts", invited: "Invited", joined: "Joined" };

type Figure = keyof typeof FIGURES;

const FIGURE_COLUMNS = Object.entries(FIGURES).map(
  ([figure, header]): Column<TalliedPrecinct> => ({
    header,
    kind: "figure",
    cell: (precinct) => formatCount(precinct[figure as Figure]),
  }),
);

function Totals({ precincts }: { precincts: TalliedPrecinct[] }) {
  const total = (figure: Figure) => precincts.reduce((sum, each) => sum + each[figure], 0);
  return (
    <Stats
      className="grid-cols-2 md:h-64"
      stats={[
        { label: "Contacts", value: total("contacts"), note: "That you can see" },
        {
          label: "Active Precincts",
          value: precincts.filter(({ activity }) => activity === "active").length,
          note: `Of ${formatCount(precincts.length)}`,
        },
        { label: "Invited", value: total("invited"), note: "Not yet joined" },
        { label: "Joined Campaign", value: total("joined"), note: "With an account" },
      ]}
    />
  );
}

function OwnMap({ precincts }: { precincts: TalliedPrecinct[] }) {
  const navigate = useNavigate();
  // Chosen once, or each sync would undo the viewer's zoom.
  const [focus] = useState<Focus>({ on: "county", pctids: precincts.map((one) => one.pctid_txt) });
  const others = usePhoneQuery((db) =>
    db.precincts.filter(({ is_captain }) => !is_captain).toArray(),
  );
  const shown = useMemo(
    () => [
      ...precincts,
      ...(others ?? []).map((other) => ({ ...other, color: "outside" as const })),
    ],
    [precincts, others],
  );

  function open(tapped: string | undefined) {
    const precinct = precincts.find(({ pctid_txt }) => pctid_txt === tapped);
    if (precinct) navigate(precinctPath(precinct.id));
  }
  return (
    <PrecinctMap
      map={useShownMap()}
      onRetry={useWorkspace().syncNow}
      precincts={shown}
      focus={focus}
      isInScrollingPage
      selected={undefined}
      onSelect={open}
      className="h-52 md:h-64"
    />
  );
}

function Precincts({ precincts }: { precincts: TalliedPrecinct[] }) {
  const isOneCounty = new Set(precincts.map(({ county }) => county)).size === 1;
  const nameOf = isOneCounty ? precinctName : precinctLabel;
  const named: Column<TalliedPrecinct> = {
    header: "Precinct",
    cell: (precinct) => (
      <Named
        name={
          <Link to={precinctPath(precinct.id)} className="text-link">
            {nameOf(precinct)}
          </Link>
        }
      >
        {ACTIVITY_LABELS[precinct.activity]}
      </Named>
    ),
  };
  return (
    <Card title={plural(precincts.length, "precinct")}>
      <Table
        label="Your precincts"
        columns={[named, ...FIGURE_COLUMNS]}
        rows={precincts.toSorted(
          (a, b) => naturally(a.county, b.county) || naturally(a.name, b.name),
        )}
        keyOf={({ id }) => id}
      />
    </Card>
  );
}

function Back() {
  return (
    <Button asChild variant="quiet" className="-ml-2 justify-self-start px-2!">
      <Link to="/dashboard">
        <ArrowLeft className="size-5" />
        Dashboard
      </Link>
    </Button>
  );
}

function Led({ captaincy }: { captaincy: TalliedCaptaincy }) {
  const { precincts, counties } = captaincy;
  const isLocked = useStanding() === "locked";
  return (
    <div className="grid grid-cols-1 gap-3 md:gap-4">
      <div className="-mt-2 grid grid-cols-1">
        <Back />
        <PageHeading title={counties.length > 0 ? nameCaptaincy(captaincy) : "Your precincts"} />
      </div>
      {isLocked && (
        <Notice tone="waiting">Until this phone syncs, only your own contacts are counted.</Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4">
        <OwnMap precincts={precincts} />
        <Totals precincts={precincts} />
      </div>
      <div className="flex flex-wrap gap-2 *:grow md:*:grow-0">
        <Button asChild>
          <Link to="/turf/all">
            <DoorOpen className="size-5" />
            Turf
          </Link>
        </Button>
        <Button asChild>
          <Link to="/organize">
            <CalendarDays className="size-5" />
            Events
          </Link>
        </Button>
      </div>
      <Precincts precincts={precincts} />
    </div>
  );
}

/** All that its reader captains, counted on the phone, as each precinct's page is. */
export function CaptaincyPage() {
  const captaincy = usePhoneQuery(tallyCaptaincy);
  const summary = useSyncSummary();
  if (!captaincy || !summary) return <Loading />;
  if (captaincy.precincts.length > 0) return <Led captaincy={captaincy} />;
  if (summary.lastSyncedAt === null) return <PrecinctsNotHere />;
  return (
    <EmptyState icon={MapPinOff} heading="h1" title="You lead no precinct." action={<Back />}>
      To be a captain, apply on your precinct’s page.
    </EmptyState>
  );
}
