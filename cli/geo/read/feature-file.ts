import { z } from "zod";
import { fold, tidyLine } from "#domain/formats/text.ts";
import type { Bounds } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { readJson } from "./text-file.ts";

export type Feature = {
  /** Names the file and the feature, for messages. */
  where: string;
  properties: Record<string, unknown>;
  geometry: unknown;
  /** Where a shapefile states them, they spare reading the geometry of what is far away. */
  bounds?: Bounds;
};

/** A shapefile cuts the names of properties to this length. */
const SHORT_NAME = 10;

const propertiesSchema = z.record(z.string(), z.unknown()).nullish();

export const collectionSchema = z.object({
  type: z.literal("FeatureCollection"),
  crs: z.object({ properties: z.object({ name: z.string().optional() }).nullish() }).nullish(),
  properties: propertiesSchema,
  exceededTransferLimit: z.unknown().optional(),
  features: z.array(
    z.looseObject({ properties: propertiesSchema, geometry: z.unknown().optional() }),
  ),
});

export type Collection = z.infer<typeof collectionSchema>;

/** WGS84 and NAD83 as longitude and latitude, which are about a metre apart. */
const UNPROJECTED = /(CRS:?8[34]|\b(4326|4979|4269|4152|4759|6318)|^(WGS ?84|NAD ?83))$/i;

export const REPROJECT = "Export it again as longitude and latitude (WGS84, EPSG:4326).";

/** An ArcGIS server sends 1,000 features at a time, and this is its only hint of more. */
export function hasMorePages(collection: Collection): boolean {
  return Boolean(collection.exceededTransferLimit || collection.properties?.exceededTransferLimit);
}

export async function readFeatures(file: string): Promise<Feature[]> {
  const collection = collectionSchema.safeParse(await readJson(file, "GeoJSON")).data;
  if (!collection) throw new SetupError(`${file} is not a GeoJSON FeatureCollection.`);
  if (hasMorePages(collection)) {
    throw new SetupError(
      `${file} holds only the first part of a download (it says "exceededTransferLimit"). ` +
        "porchlight geo fetch downloads all of a layer.",
    );
  }
  const crs = collection.crs?.properties?.name?.trim();
  if (crs && !UNPROJECTED.test(crs)) {
    throw new SetupError(`${file} is projected, or on another datum (${crs}). ${REPROJECT}`);
  }
  return collection.features.map(({ properties, geometry }, index) => ({
    where: `${file}: feature ${index + 1}`,
    properties: properties ?? {},
    geometry,
  }));
}

/** The first of these properties that has a value, or "". Exports change the names' case. */
export function optionalText({ properties }: Feature, names: string[]): string {
  const values = new Map(
    Object.entries(properties)
      .reverse()
      .map(([key, value]) => [fold(key).trim(), value]),
  );
  for (const name of names.map(fold)) {
    const value = values.get(name) ?? values.get(name.slice(0, SHORT_NAME));
    const isText = typeof value === "string" || typeof value === "number";
    const text = isText ? tidyLine(String(value)).replace(/\s/g, " ").normalize() : "";
    if (text) return text;
  }
  return "";
}

export function requiredText(feature: Feature, names: string[], remedy = ""): string {
  const text = optionalText(feature, names);
  if (text) return text;
  const present = Object.keys(feature.properties).join(", ") || "none";
  const problem = `${feature.where} has no value for ${names.join(" or ")}.`;
  throw new SetupError(`${problem} Its properties: ${present}. ${remedy}`.trim());
}

export function refuseRepeats(file: string, ids: string[]): void {
  const seen = new Set<string>();
  for (const id of ids) {
    if (seen.has(id)) throw new SetupError(`${file}: the id "${id}" occurs twice.`);
    seen.add(id);
  }
}
