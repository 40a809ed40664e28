import { createRequire } from "node:module";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import { campaign } from "#campaign/campaign.ts";
import { fold } from "#domain/formats/text.ts";
import type { County } from "./geography.ts";
import { type Polygon, toShape } from "./shape.ts";

type Atlas = Topology<Record<"states" | "counties", GeometryCollection<{ name: string }>>>;

const atlas: Atlas = createRequire(import.meta.url)("us-atlas/counties-10m.json");

function spelledLoosely(county: string): string {
  return fold(county).replace(/ (county|co\.?)$|[^a-z\d]/g, "");
}

export const stateName = feature(atlas, atlas.objects.states).features.find(
  ({ id }) => id === campaign.stateFips,
)?.properties.name;

const stateCounties = feature(atlas, {
  ...atlas.objects.counties,
  geometries: atlas.objects.counties.geometries.filter(({ id }) =>
    String(id).startsWith(campaign.stateFips),
  ),
}).features;

/** The campaign's counties, with the Census Bureau's coarse outlines. */
export const atlasCounties: (County & { fips: string })[] = stateCounties.flatMap((county) => {
  const spelling = spelledLoosely(county.properties.name);
  const name = campaign.counties.find((ours) => spelledLoosely(ours) === spelling);
  const { type, coordinates } = county.geometry as GeoJSON.Polygon | GeoJSON.MultiPolygon;
  const polygons = (type === "Polygon" ? [coordinates] : coordinates) as Polygon[];
  return name ? [{ name, fips: String(county.id), shape: toShape(polygons) }] : [];
});

const countiesBySpelling = new Map(
  atlasCounties.flatMap((county) =>
    [spelledLoosely(county.name), county.fips, county.fips.slice(2)].map((key) => [key, county]),
  ),
);

/** By its name however that is spelled, or by its FIPS code of three or five digits. */
export function campaignCounty(nameOrCode: string): County | undefined {
  return countiesBySpelling.get(spelledLoosely(nameOrCode));
}
