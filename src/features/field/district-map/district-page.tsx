import { LocateFixed } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { mapSettings } from "#campaign/map-settings.ts";
import type { ListedPrecinct, Precinct } from "#domain/precincts/precinct.ts";
import { makeSearchable, searchPrecincts } from "#domain/precincts/precinct-search.ts";
import { listPrecincts } from "#store/precinct-queries.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import type { Focus } from "#widgets/geo/camera.ts";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useGeography, useShownMap } from "#widgets/geo/use-shown-map.ts";
import { useWhereAmI, type Whereabouts } from "#widgets/geo/use-where-am-i.ts";
import { PrecinctsNotHere } from "#widgets/precincts/precincts-not-here.tsx";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import { Legend } from "./activity.tsx";
import { MapDownloadNotice } from "./map-storage.tsx";
import { PlaceMatches } from "./place-matches.tsx";
import { PrecinctCard } from "./precinct-card.tsx";
import { PrecinctList } from "./precinct-list.tsx";
import { useKeptSearch } from "./use-kept-search.ts";

type Pointing = { pctid?: string | undefined; whereabouts?: Whereabouts | undefined };

function District({ precincts }: { precincts: ListedPrecinct[] }) {
  const { syncNow } = useWorkspace();
  const map = useShownMap();
  const towns = useGeography(map).data?.towns;
  const whereAmI = useWhereAmI();
  const [query, setQuery] = useKeptSearch();
  const [focus, setFocus] = useState<Focus>({ on: "district" });
  const [{ pctid, whereabouts }, pointAt] = useState<Pointing>({});
  const mapColumn = useRef<HTMLDivElement>(null);

  const searchable = useMemo(() => makeSearchable(precincts, towns ?? []), [precincts, towns]);
  const isSearching = query.trim() !== "";

  function show(next: Focus, pointing: Pointing = {}) {
    setFocus(next);
    pointAt(pointing);
    const { top = 0 } = mapColumn.current?.getBoundingClientRect() ?? {};
    if (top < 0 || top > innerHeight / 3) mapColumn.current?.scrollIntoView({ block: "start" });
  }

  function showPrecinct({ pctid_txt }: Precinct) {
    show({ on: "precinct", pctids: [pctid_txt] }, { pctid: pctid_txt });
  }

  async function showWhereIAm() {
    const found = await whereAmI.ask();
    if (!found) return;
    show(
      { on: "person", point: found.point },
      { pctid: found.here?.pctid_txt, whereabouts: found },
    );
  }

  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-[22rem_1fr] md:grid-rows-[auto_1fr] md:gap-x-5">
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField
          label="Precinct, town, county or ZIP"
          type="search"
          autoComplete="off"
          value={query}
          onChange={setQuery}
        />
        <Button
          className="flex-col gap-0! px-2.5! text-sm leading-tight"
          disabled={whereAmI.isAsking}
          onClick={showWhereIAm}
        >
          <LocateFixed className={`size-5 ${whereAmI.isAsking ? "animate-spin" : ""}`} />
          Where am I?
        </Button>
        {whereAmI.problem && (
          <Notice tone="waiting" className="col-span-full">
            {whereAmI.problem} You can search instead.
          </Notice>
        )}
      </div>

      {/* On a phone, what a search finds comes first: the keyboard would hide it under the map. */}
      <div
        ref={mapColumn}
        className={`grid content-start gap-2 md:col-start-2 md:row-span-2 md:row-start-1
          ${isSearching ? "max-md:order-last" : ""}`}
      >
        <MapDownloadNotice />
        <PrecinctMap
          map={map}
          onRetry={syncNow}
          precincts={precincts}
          focus={focus}
          selected={pctid}
          marker={whereabouts?.point}
          onSelect={(tapped) => pointAt({ pctid: tapped })}
          legend={<Legend />}
          className="h-[max(20rem,100dvh-27rem)] md:h-[max(26rem,100dvh-21rem)]"
        >
          {(pctid || whereabouts) && (
            <PrecinctCard
              precinct={precincts.find(({ pctid_txt }) => pctid_txt === pctid)}
              whereabouts={whereabouts}
              onChoose={({ pctid_txt }) => pointAt({ pctid: pctid_txt, whereabouts })}
              onClose={() => pointAt({})}
            />
          )}
        </PrecinctMap>
      </div>

      <div className="grid grid-cols-1 content-start gap-2">
        <PlaceMatches query={query} towns={towns ?? []} precincts={precincts} onShow={show} />
        <PrecinctList
          key={query}
          found={searchPrecincts(searchable, query)}
          isSearching={isSearching}
          onShow={showPrecinct}
        />
      </div>
    </div>
  );
}

export function DistrictPage() {
  const precincts = usePhoneQuery(listPrecincts);
  if (!precincts) return <Loading />;
  if (precincts.length === 0) return <PrecinctsNotHere />;

  return (
    <div className="grid grid-cols-1 gap-2 md:gap-3">
      <PageHeading title={mapSettings.title} isUnseen />
      <District precincts={precincts} />
    </div>
  );
}
