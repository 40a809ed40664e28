import { addProtocol, Map as MapLibre, NavigationControl, setWorkerUrl } from "maplibre-gl";
import workerUrl from "maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url";
import { Protocol } from "pmtiles";
import { mapSettings } from "#campaign/map-settings.ts";
import type { DistrictMap, MapFile } from "#domain/geo/district-map.ts";
import { openArchive } from "#workspace/offline-map/open-archive.ts";
import { mapStyle } from "./map-style.ts";
import type { Palette } from "./palette.ts";
import "maplibre-gl/dist/maplibre-gl.css";

const protocol = new Protocol();
addProtocol("pmtiles", protocol.tile);
setWorkerUrl(workerUrl);

function archiveUrl(file: MapFile): string {
  protocol.add(openArchive(file));
  return `pmtiles://${file.path}`;
}

type MapOptions = { map: DistrictMap; palette: Palette; isInScrollingPage: boolean };

/** Throws where there is no WebGL. */
export function createMap(container: HTMLElement, options: MapOptions): MapLibre {
  const { map, palette, isInScrollingPage } = options;
  const { onlineBasemap } = mapSettings;
  const basemap = map.basemap
    ? archiveUrl(map.basemap)
    : onlineBasemap && `pmtiles://${onlineBasemap}`;

  const created = new MapLibre({
    container,
    style: mapStyle(palette, { district: archiveUrl(map.tiles), basemap }),
    bounds: map.bounds,
    minZoom: 4,
    maxZoom: 18,
    maxPitch: 0,
    dragRotate: false,
    attributionControl: false,
    cooperativeGestures: isInScrollingPage,
  });
  created.touchZoomRotate.disableRotation();
  created.keyboard.disableRotation();
  return created.addControl(new NavigationControl({ showCompass: false }));
}
