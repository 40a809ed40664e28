import { RefreshCw } from "lucide-react";
import { useRef, useState } from "react";
import { type Board, doorsToKnock, supportersIn } from "#domain/doors/board.ts";
import type { Round } from "#domain/doors/round.ts";
import { formatCount } from "#domain/formats/text.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { BoardMap } from "./board-map.tsx";
import { useBoard } from "./calls.ts";
import { CutCard } from "./cut-card.tsx";
import { TurfCard } from "./turf-card.tsx";
import { useCutting } from "./use-cutting.ts";

type RoundBoardProps = { precinct: Precinct; round: Round };

type LoadedProps = RoundBoardProps & { board: Board; onRefresh(): void; isRefreshing: boolean };

function totalsOf({ doors, tally }: Board) {
  return [
    {
      label: "Doors knocked",
      value: `${formatCount(tally.knocked)} of ${formatCount(doorsToKnock(doors))}`,
    },
    { label: "People canvassed", value: tally.canvassed },
    { label: "Supporters", value: supportersIn(tally) },
    { label: "Visits recorded", value: tally.visits },
  ];
}

function Loaded({ precinct, round, board, onRefresh, isRefreshing }: LoadedProps) {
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
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:gap-4 lg:grid-cols-[4fr_3fr]">
        <div ref={map} className="min-w-0 md:sticky md:top-18">
          <BoardMap
            {...{ board, cutting, selectedId }}
            precinctId={precinct.id}
            onSelect={setSelectedId}
          />
        </div>
        <div className="grid grid-cols-1 gap-3">
          <CutCard cutting={cutting} precinctId={precinct.id} roundId={round.id} onDraw={showMap} />
          <div className="flex items-center justify-between">
            <h2 className="font-bold text-xl">Turfs</h2>
            <Button variant="quiet" onClick={onRefresh}>
              <RefreshCw className={`size-5 ${isRefreshing ? "animate-spin" : ""}`} />
              Refresh
            </Button>
          </div>
          {board.turfs.length === 0 && <p className="text-muted">This round has no turfs here.</p>}
          <ul aria-label="Turfs" className="grid grid-cols-1 gap-3">
            {board.turfs.map((turf) => (
              <TurfCard
                key={turf.id}
                {...{ turf, precinct, round }}
                isSelected={turf.id === selectedId}
                onShow={() => show(turf.id)}
              />
            ))}
          </ul>
        </div>
      </div>
    </>
  );
}

export function RoundBoard(props: RoundBoardProps) {
  const query = useBoard(props.precinct.id, props.round.id);
  return (
    <>
      <div className="sticky top-15 z-10 empty:hidden">
        <QueryError title="This page works only online, and is not up to date" query={query} />
      </div>
      {query.isPending && <Loading />}
      {query.data && (
        <Loaded
          {...props}
          board={query.data}
          isRefreshing={query.isFetching}
          onRefresh={() => query.refetch()}
        />
      )}
    </>
  );
}
