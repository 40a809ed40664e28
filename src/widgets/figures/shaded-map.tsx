import { type ReactNode, useMemo, useState } from "react";
import type { Focus } from "#widgets/geo/camera.ts";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import type { PrecinctStats } from "./calls.ts";
import { asPrecinct } from "./precinct-label.ts";

type ShadedMapProps = {
  precincts: PrecinctStats[];
  /** From 0, the palest, to 4. The map is coloured again whenever this is another function. */
  shadeOf(precinct: PrecinctStats): number;
  outlined?: PrecinctStats | undefined;
  onTap(precinct: PrecinctStats | undefined): void;
  legend?: ReactNode;
  children?: ReactNode;
};

/** The district's map in colours of the caller's choosing. */
export function ShadedMap({ precincts, shadeOf, outlined, onTap, ...shown }: ShadedMapProps) {
  const district = usePhoneQuery((db) => db.precincts.toArray());
  const shaded = useMemo(() => {
    const given = new Set(precincts.map(({ pctid_txt }) => pctid_txt));
    // An organizer is given only their own, and the rest must not look like noughts.
    const others = (district ?? []).filter(({ pctid_txt }) => !given.has(pctid_txt));
    return [
      ...precincts.map((precinct) => ({ ...asPrecinct(precinct), shade: shadeOf(precinct) })),
      ...others.map((precinct) => ({ ...precinct, color: "outside" as const })),
    ];
  }, [district, precincts, shadeOf]);
  // Chosen once, or each new answer from the server would undo the viewer's zoom.
  const [focus] = useState<Focus>({ on: "county", pctids: precincts.map((one) => one.pctid_txt) });
  return (
    <PrecinctMap
      {...shown}
      map={useShownMap()}
      onRetry={useWorkspace().syncNow}
      precincts={shaded}
      focus={focus}
      isInScrollingPage
      selected={outlined?.pctid_txt}
      onSelect={(tapped) => onTap(precincts.find(({ pctid_txt }) => pctid_txt === tapped))}
      className="h-80 md:h-112"
    />
  );
}
