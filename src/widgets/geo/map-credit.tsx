import { mapSettings } from "#campaign/map-settings.ts";
import type { DistrictMap } from "#domain/geo/district-map.ts";

export function MapCredit({ map }: { map: DistrictMap }) {
  return (
    <div className="text-muted text-sm leading-snug">
      {map.is_sample && (
        <p>
          <strong className="text-waiting">Sample areas, not real precincts.</strong> The commands{" "}
          <code className="whitespace-nowrap">porchlight geo fetch</code> and{" "}
          <code className="whitespace-nowrap">porchlight geo load</code> bring the real ones.
        </p>
      )}
      <p>
        Source: {map.source}, {map.vintage}
        {(map.basemap ?? mapSettings.onlineBasemap) &&
          " · Base map: Protomaps, © OpenStreetMap contributors"}
      </p>
    </div>
  );
}
