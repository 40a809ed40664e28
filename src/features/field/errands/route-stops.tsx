import { latestOutcome } from "#domain/errands/errand.ts";
import { rideTime } from "#domain/errands/errand-words.ts";
import { describeDrive, type OwnRoute } from "#domain/errands/route.ts";
import { OutcomeBadge } from "#widgets/errands/outcome-badge.tsx";
import { FinishButton } from "./finish-button.tsx";

export function RouteStops({ route, onOpen }: { route: OwnRoute; onOpen(id: string): void }) {
  const next = route.stops.find((stop) => !latestOutcome(stop));
  return (
    <>
      <h1 className="font-bold text-sm">{describeDrive(route, route.stops)}</h1>
      <ol
        aria-label="Stops"
        className="divide-y divide-line overflow-hidden rounded-card border border-line bg-surface"
      >
        {route.stops.map((stop, index) => {
          const outcome = latestOutcome(stop);
          return (
            <li key={stop.id}>
              <button
                type="button"
                aria-current={stop === next}
                className="flex min-h-16 w-full items-center gap-2 px-3 py-2 text-left -outline-offset-3
                  hover:bg-sunken aria-[current=true]:bg-sunken"
                onClick={() => onOpen(stop.id)}
              >
                <span className="w-6 shrink-0 text-muted tabular-nums">{index + 1}</span>
                <span className="min-w-0 flex-1 leading-snug">
                  <strong className="block">{stop.address}</strong>
                  <span className="text-muted text-sm">
                    {[rideTime(stop), stop.name].filter(Boolean).join(" · ")}
                  </span>
                </span>
                {outcome && <OutcomeBadge outcome={outcome} />}
                {stop === next && <span className="font-bold text-sm">Next</span>}
              </button>
            </li>
          );
        })}
      </ol>
      <FinishButton route={route} className="mt-auto md:mt-0" />
    </>
  );
}
