import { describeRoute } from "#domain/doors/route-words.ts";
import { splitTurfName } from "#domain/doors/turf-name.ts";
import { progressOf } from "#domain/doors/walk.ts";
import { plural } from "#domain/formats/text.ts";
import type { Walk } from "#store/walk-queries.ts";
import { ProgressBar } from "#ui/progress-bar.tsx";

function walkName({ turf }: Walk): string {
  return turf ? splitTurfName(turf.name).short : "Doors I added";
}

export function routeWords({ turf, doors }: Walk): string {
  return turf ? describeRoute(turf, doors) : "By street and number";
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
