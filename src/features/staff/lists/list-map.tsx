import { useMemo, useState } from "react";
import { bandsOf } from "#domain/figures/results.ts";
import { plural } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { ShadeLegend, shadeAmong } from "#widgets/figures/shade-legend.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import type { Drawing } from "#widgets/geo/door-layers.ts";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { type Counts, MOST_SPOTS, useBreakdown, useSpots } from "./calls.ts";
import { useCatalog } from "./catalog.tsx";

/** Precincts by how many of the list's people they have, and its doors once they are few enough to tell apart. */
export function ListMap({ counts }: { counts: Counts }) {
  const { precincts } = useCatalog().choices;
  const people = useBreakdown(counts.question).data?.precinct;
  const hasFewDoors = counts.doors > 0 && counts.doors <= MOST_SPOTS;
  const spotsQuery = useSpots(counts.question, hasFewDoors);
  const spots = hasFewDoors ? spotsQuery.data : undefined;
  const [tapped, setTapped] = useState<string>();
  const chosen = precincts.find(({ pctid_txt }) => pctid_txt === tapped);

  const { bands, shaded } = useMemo(() => {
    const peopleIn = ({ id }: { id: string }) => people?.[id] ?? 0;
    const bands = bandsOf(precincts.map(peopleIn));
    const shaded = precincts.map((one) => ({ ...one, shade: shadeAmong(bands, peopleIn(one)) }));
    return { bands, shaded };
  }, [precincts, people]);
  const drawing = useMemo<Drawing>(
    () => ({ doors: (spots ?? []).map((spot, at) => ({ id: String(at), spot, tone: "free" })) }),
    [spots],
  );
  // As text, so that an answer with the same precincts leaves the viewer's zoom alone.
  const held = JSON.stringify(shaded.flatMap(({ shade, pctid_txt }) => (shade ? pctid_txt : [])));
  const focus = useMemo<Focus>(
    () => (held === "[]" ? { on: "district" } : { on: "county", pctids: JSON.parse(held) }),
    [held],
  );

  return (
    <div className="grid grid-cols-1 gap-2">
      <PrecinctMap
        map={useShownMap()}
        onRetry={useWorkspace().syncNow}
        precincts={shaded}
        drawing={drawing}
        focus={focus}
        selected={tapped}
        onSelect={setTapped}
        isInScrollingPage
        legend={<ShadeLegend bands={bands} />}
        className="h-72 lg:h-80"
      >
        {chosen && (
          <p role="status" className="bg-surface px-3 py-2">
            <strong>{precinctLabel(chosen)}:</strong>{" "}
            {plural(people?.[chosen.id] ?? 0, "person", "people")}
          </p>
        )}
      </PrecinctMap>
      <QueryError title="Failed to load the doors" query={spotsQuery} />
    </div>
  );
}
