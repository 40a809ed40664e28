import type { TileLayers } from "#domain/geo/district-map.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import type { Shape } from "./shape.ts";

export type Precinct = { pctid_txt: string; name: string; county: string; shape: Shape };

export type County = { name: string; shape: Shape };

/** A legislative district with its number, or a ZIP area with its code. */
export type CodedArea = { code: string; shape: Shape };

export type Districts = Record<"congressional" | "state_house" | "state_senate", CodedArea[]>;

/** `size` only orders the towns. One of the sample's has a position and no outline. */
export type Place = { name: string; center: LonLat; size: number; shape: Shape | null };

export type Road = { properties: TileLayers["roads"]; lines: LonLat[][] };

/** What a folder holds, or the sample: checked, and cut down to the campaign's counties. */
export type Geography = {
  source: string;
  vintage: string;
  isSample: boolean;
  /** Where two overlap, the earlier has the ground. */
  precincts: Precinct[];
  counties: County[];
  districts: Districts;
  zipAreas: CodedArea[];
  places: Place[];
  roads: Road[];
  basemap: Uint8Array | null;
  warnings: string[];
};
