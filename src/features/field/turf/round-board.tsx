import { MapIcon, RefreshCw } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { type Board, doorsToKnock, supportersIn } from "#domain/doors/board.ts";
import { MOST_DOORS_AT_ONCE, readPlace, withPlace } from "#domain/doors/place.ts";
import type { Round } from "#domain/doors/round.ts";
import { spotsOf } from "#domain/doors/route.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { BoardMap } from "./board-map.tsx";
import { useBoard } from "./calls.ts";
import { CutCard } from "./cut-card.tsx";
import type { Ground } from "./ground.ts";
import { PlacePicker } from "./place-picker.tsx";
import { TurfList } from "./turf-list.tsx";
import { UnplacedDoors } from "./unplaced-doors.tsx";
import { useCutting } from "./use-cutting.ts";

type RoundBoardProps = { ground: Ground; round: Round };

type LoadedProps = RoundBoardProps & { board: Board; onRefresh(): void; isRefreshing: boolean };

function totalsOf({ doors, tally }: Board) {
  const here = doors.filter(({ is_here }) => is_here);
  return [
    {
      label: "Doors knocked",
      value: `${formatCount(tally.knocked)} of ${formatCount(doorsToKnock(here))}`,
    },
    { label: "People canvassed", value: tally.canvassed },
    { label: "Supporters", value: supportersIn(tally) },
    { label: "Visits recorded", value: tally.visits },
  ];
}

function Loaded({ ground, round, board, onRefresh, isRefreshing }: LoadedProps) {
  const { precinct } = ground;
  const cutting = useCutting(board);
  const [selectedId, setSelectedId] = useState<string>();
  const map = useRef<HTMLDivElement>(null);
  const showMap = () => map.current?.scrollIntoView({ block: "nearest" });

  function show(id: string) {
    cutting.setWay("size");
    setSelectedId(id);
    showMap();
  }

  return (
    <>
      <section aria-label="Totals">
        <Stats
          stats={totalsOf(board)}
          className="grid-cols-2 md:grid-cols-4 max-md:[&_dd]:text-2xl"
        />
      </section>
      <UnplacedDoors {...board.unplaced} />
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4 lg:grid-cols-[4fr_3fr]">
        <div ref={map} className="min-w-0 md:sticky md:top-18">
          <BoardMap
            {...{ board, cutting, selectedId }}
            precinctId={precinct?.id}
            onSelect={setSelectedId}
          />
        </div>
        <div className="grid grid-cols-1 gap-3">
          <CutCard
            cutting={cutting}
            precinctId={precinct?.id}
            roundId={round.id}
            onDraw={showMap}
          />
          <div className="flex items-center justify-between">
            <h2 className="font-bold text-xl">Turfs</h2>
            <Button variant="quiet" onClick={onRefresh}>
              <RefreshCw className={`size-5 ${isRefreshing ? "animate-spin" : ""}`} />
              Refresh
            </Button>
          </div>
          <TurfList {...{ ground, round, selectedId }} turfs={board.turfs} onShow={show} />
        </div>
      </div>
    </>
  );
}

export function RoundBoard(props: RoundBoardProps) {
  const { ground, round } = props;
  const [parameters, setParameters] = useSearchParams();
  const place = ground.precinct ? {} : readPlace(parameters);
  const query = useBoard(ground.precinct?.id, round.id, place);
  const board = query.data;
  const isEmpty = board?.doors.length === 0 && board.turfs.length === 0;
  const spots = useMemo(() => board && (board.too_many?.spots ?? spotsOf(board.doors)), [board]);
  return (
    <>
      {!ground.precinct && (
        <PlacePicker
          {...{ place, spots }}
          roundId={round.id}
          onChange={(next) => setParameters(withPlace(parameters, next), { replace: true })}
        />
      )}
      <div className="sticky top-15 z-10 empty:hidden">
        <QueryError title="This page works only online, and is not up to date" query={query} />
      </div>
      {query.isPending && <Loading />}
      {board?.too_many && (
        <EmptyState
          icon={MapIcon}
          title={`${formatCount(board.too_many.doors)} doors are too many at once`}
        >
          Choose a county or a town, or draw an area, with at most {formatCount(MOST_DOORS_AT_ONCE)}
          . You can cut the rest afterward, in the same round.
        </EmptyState>
      )}
      {board && !board.too_many && isEmpty && (
        <>
          <UnplacedDoors {...board.unplaced} />
          <EmptyState icon={MapIcon} title="No doors to cut here">
            Nobody whom this round is for can be visited here. Try another place or round.
          </EmptyState>
        </>
      )}
      {board && !isEmpty && (
        <Loaded
          key={JSON.stringify(place)}
          {...props}
          board={board}
          isRefreshing={query.isFetching}
          onRefresh={() => query.refetch()}
        />
      )}
    </>
  );
}
