import { z } from "zod";

/** The public bucket. A file's name holds its hash, so what is under a name never changes. */
export const MAP_BUCKET = "maps";

const mapFileSchema = z.object({ path: z.string(), bytes: z.number(), sha256: z.string() });

export type MapFile = z.infer<typeof mapFileSchema>;

/** The one row of `maps`: the geography that is loaded now. */
export const districtMapSchema = z.object({
  id: z.string(),
  source: z.string(),
  vintage: z.string(),
  is_sample: z.boolean(),
  bounds: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  /** The PMTiles archive, with the layers below. */
  tiles: mapFileSchema,
  boundaries: mapFileSchema,
  /** The campaign's Protomaps extract. */
  basemap: mapFileSchema.nullable(),
});

export type DistrictMap = z.infer<typeof districtMapSchema>;

/** The smallest first. */
export function filesOf({ boundaries, tiles, basemap }: DistrictMap): MapFile[] {
  return basemap ? [boundaries, tiles, basemap] : [boundaries, tiles];
}

/** Each layer of the archive, and the properties of its features. */
export type TileLayers = {
  precincts: { pctid_txt: string };
  counties: Record<string, never>;
  towns: Record<string, never>;
  /** `only` marks a limited-access highway or a ramp, or else a trail. */
  roads: { name?: string; class: "highway" | "main" | "street"; only?: "cars" | "feet" };
  /** Points. Where there is no room for two, the lower `rank` is drawn; 1 is the largest town. */
  labels: { name: string; kind: "precinct" | "county" | "town"; rank: number };
};
