import { formatMiles, routeMetres } from "#domain/doors/route.ts";
import { splitTurfName } from "#domain/doors/turf-name.ts";
import { progressOf } from "#domain/doors/walk.ts";
import { plural } from "#domain/formats/text.ts";
import type { Walk } from "#store/walk-queries.ts";
import { ProgressBar } from "#ui/progress-bar.tsx";

function walkName({ turf }: Walk): string {
  return turf ? splitTurfName(turf.name).short : "Doors I added";
}

/** "Walking order · 1.2 mi", in straight lines between the doors as they were cut. */
export function routeWords({ turf, doors }: Walk): string {
  if (!turf) return "By street and number";
  const metres = routeMetres(doors.filter(({ position }) => position !== null));
  const order = turf.travel === "driving" ? "Driving order" : "Walking order";
  return metres > 0 ? `${order} · ${formatMiles(metres)}` : order;
}

export function WalkProgress({ walk }: { walk: Walk }) {
  const { knocked, total } = progressOf(walk.doors);
  return (
    <div className="flex items-center gap-3 text-sm">
      <strong className="max-w-2/5 truncate">{walkName(walk)}</strong>
      <div className="min-w-0 flex-1">
        <ProgressBar label="Doors knocked" percent={total && (100 * knocked) / total} />
      </div>
      <span>
        {knocked} of {plural(total, "door")}
      </span>
    </div>
  );
}
