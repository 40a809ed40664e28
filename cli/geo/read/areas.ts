import { SetupError } from "#operations/setup-error.ts";
import { boundsAround, sharedBounds } from "../bounds.ts";
import type { CodedArea, County, Place } from "../geography.ts";
import { innermostPoint, type Shape, toShape } from "../shape.ts";
import { areaOf, sharedArea } from "../shared-area.ts";
import { type Feature, optionalText, requiredText } from "./feature-file.ts";
import { shapeOf } from "./feature-geometry.ts";

// The Legislature's names, then the Census Bureau's.
const DISTRICT = ["DISTRICT", "DISTRICT_N", "SLDLST", "SLDUST", "CD118FP", "CD119FP", "CD120FP"];
const ZIP_CODE = ["ZCTA5CE20", "ZCTA5CE10", "ZCTA5", "ZIP_CODE", "ZIPCODE", "ZIP"];
const PLACE_NAME = ["NAME", "NAME20", "NAME10", "CITY"];
const POPULATION = ["POPULATION", "POP", "POP20", "POP100"];

function within(counties: County[], features: Feature[]): { feature: Feature; shape: Shape }[] {
  const ground = boundsAround(counties);
  return features
    .filter(({ bounds }) => !bounds || sharedBounds(bounds, ground))
    .map((feature) => ({ feature, shape: shapeOf(feature) }))
    .filter(({ shape }) => counties.some((county) => sharedArea(shape, county.shape) > 0));
}

/** Some exports give each part of an area a feature of its own. */
function joinParts(parts: CodedArea[]): CodedArea[] {
  const areas = new Map<string, CodedArea>();
  for (const { code, shape } of parts) {
    const earlier = areas.get(code)?.shape.polygons;
    areas.set(code, { code, shape: earlier ? toShape([...earlier, ...shape.polygons]) : shape });
  }
  return [...areas.values()];
}

export function toDistricts(features: Feature[], counties: County[]): CodedArea[] {
  const parts = within(counties, features).map(({ feature, shape }) => ({
    code: requiredText(feature, DISTRICT).replace(/^0+(?=\d)/, ""),
    shape,
  }));
  // The Census gives open water the district ZZ or ZZZ.
  return joinParts(parts.filter(({ code }) => !/^Z+$/.test(code)));
}

function zipCodeOf(feature: Feature): string {
  const text = requiredText(feature, ZIP_CODE);
  // Kept as a number, a code loses its leading zeros.
  if (/^\d{3,5}$/.test(text)) return text.padStart(5, "0");
  throw new SetupError(`${feature.where} has "${text}" for a ZIP code.`);
}

export function toZipAreas(features: Feature[], counties: County[]): CodedArea[] {
  return joinParts(
    within(counties, features).map(({ feature, shape }) => ({ code: zipCodeOf(feature), shape })),
  );
}

export function toPlaces(features: Feature[], counties: County[]): Place[] {
  return within(counties, features).map(({ feature, shape }) => ({
    name: requiredText(feature, PLACE_NAME),
    center: innermostPoint(shape),
    size: Number(optionalText(feature, POPULATION).replaceAll(",", "")) || areaOf(shape),
    shape,
  }));
}
