import { type ReactNode, useState } from "react";
import type { Precinct } from "#domain/precincts/precinct.ts";
import type { Focus } from "#widgets/geo/camera.ts";
import type { MapPrecinct } from "#widgets/geo/map-canvas.tsx";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { useWorkspace } from "#workspace/workspace.ts";

export type Painted = Precinct & Pick<MapPrecinct, "shade" | "color">;

type ReportMapProps = {
  precincts: Painted[];
  legend: ReactNode;
  /** What to say of the precinct that is tapped. */
  children(precinct: Precinct): ReactNode;
};

/** It looks at the precincts that it first had, so give it a new `key` for another part of the district. */
export function ReportMap({ precincts, legend, children }: ReportMapProps) {
  const [pctid, choose] = useState<string>();
  const chosen = precincts.find(({ pctid_txt }) => pctid_txt === pctid);
  const [focus] = useState<Focus>({ on: "county", pctids: precincts.map((one) => one.pctid_txt) });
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
