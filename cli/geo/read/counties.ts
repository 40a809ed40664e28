import { atlasCounties, campaignCounty } from "../atlas.ts";
import { sharedBounds } from "../bounds.ts";
import type { County, Precinct } from "../geography.ts";
import { outlineOf, type Shape, toShape } from "../shape.ts";
import { type Feature, requiredText } from "./feature-file.ts";
import { shapeOf } from "./feature-geometry.ts";

const NAME = ["NAME", "NAME20", "NAME10", "CoName", "county", "CountyName"];

/** Clipping can fail on outlines that cross themselves, and a county's line is only a picture. */
function tryOutline(precincts: Precinct[]): Shape | null {
  try {
    const outline = outlineOf(precincts.map(({ shape }) => shape));
    return outline.polygons.length > 0 ? outline : null;
  } catch {
    return null;
  }
}

/** Each of the campaign's counties: from the file, else around its precincts, else the atlas's. */
export function toCounties(features: Feature[], precincts: Precinct[]): County[] {
  const given = features.flatMap((feature) => {
    const name = campaignCounty(requiredText(feature, NAME))?.name;
    return name ? [{ name, shape: shapeOf(feature) }] : [];
  });

  return atlasCounties.map(({ name, shape: coarse }) => {
    // Other states have counties of the same names.
    const polygons = given
      .filter((county) => county.name === name && sharedBounds(county.shape.bounds, coarse.bounds))
      .flatMap(({ shape }) => shape.polygons);
    if (polygons.length > 0) return { name, shape: toShape(polygons) };
    return { name, shape: tryOutline(precincts.filter(({ county }) => county === name)) ?? coarse };
  });
}
