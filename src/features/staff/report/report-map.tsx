import { type ReactNode, useMemo, useState } from "react";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { Loading } from "#ui/loading.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import type { MapPrecinct } from "#widgets/geo/map-canvas.tsx";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

/** Null for a precinct that the report is not about. */
export type Paint = (precinct: Precinct) => Pick<MapPrecinct, "shade" | "color"> | null;

type ReportMapProps = {
  /** The map is colored again whenever this is another function. */
  paint: Paint;
  legend: ReactNode;
  /** What to say of the precinct that is tapped. */
  children(precinct: Precinct): ReactNode;
};

function PaintedMap({ all, paint, legend, children }: ReportMapProps & { all: Precinct[] }) {
  const precincts = useMemo(
    () => all.map((one) => ({ ...one, ...(paint(one) ?? { color: "outside" as const }) })),
    [all, paint],
  );
  const within = all.filter(paint);
  const [pctid, choose] = useState<string>();
  const chosen = within.find(({ pctid_txt }) => pctid_txt === pctid);
  // Chosen once, or each new answer from the server would undo the viewer's zoom.
  const [focus] = useState<Focus>({ on: "county", pctids: within.map((one) => one.pctid_txt) });
  return (
    <PrecinctMap
      {...{ precincts, legend, focus }}
      map={useShownMap()}
      onRetry={useWorkspace().syncNow}
      isInScrollingPage
      selected={chosen?.pctid_txt}
      onSelect={choose}
      className="h-80 md:h-96"
    >
      {chosen && (
        <section aria-label="Chosen on the map" className="grid gap-2 bg-surface p-3">
          {children(chosen)}
        </section>
      )}
    </PrecinctMap>
  );
}

export function ReportMap(props: ReportMapProps) {
  const all = usePhoneQuery((db) => db.precincts.toArray());
  // On a new device the precincts come after the report, and the map must then look again.
  return all ? <PaintedMap key={all.length} {...props} all={all} /> : <Loading />;
}
