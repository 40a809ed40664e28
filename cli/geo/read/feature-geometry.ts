import { z } from "zod";
import type { LonLat } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { type Polygon, type Shape, toShape } from "../shape.ts";
import { type Feature, REPROJECT } from "./feature-file.ts";

const positionSchema = z
  .tuple([z.number(), z.number()], z.unknown())
  .transform(([longitude, latitude]): LonLat => [longitude, latitude]);
const lineSchema = z.array(positionSchema);
const linesSchema = z.array(lineSchema);

const geometrySchema = z.object({
  type: z.string(),
  coordinates: z.unknown().optional(),
  geometries: z.array(z.unknown()).default([]),
});

/** The coordinates of each part of one type, whether single, multiple or in a collection. */
function partsOf(geometry: unknown, wanted: "Polygon" | "LineString"): unknown[] {
  const { data } = geometrySchema.safeParse(geometry);
  if (!data) return [];
  if (data.type === wanted) return [data.coordinates];
  if (data.type === `Multi${wanted}`) return [data.coordinates].flat();
  return data.geometries.flatMap((member) => partsOf(member, wanted));
}

function parse<Value>({ where }: Feature, schema: z.ZodType<Value>, coordinates: unknown): Value {
  const { success, data } = schema.safeParse(coordinates);
  if (success) return data;
  throw new SetupError(`${where} has coordinates that are not GeoJSON's pairs of numbers.`);
}

function isOnEarth([longitude, latitude]: LonLat): boolean {
  return Math.abs(longitude) <= 180 && Math.abs(latitude) <= 90;
}

function requireDegrees({ where }: Feature, positions: LonLat[]): void {
  const stray = positions.find((position) => !isOnEarth(position));
  if (!stray) return;
  const [x, y] = stray;
  throw new SetupError(
    isOnEarth([y, x])
      ? `${where} has latitude and longitude swapped (${x}, ${y}). GeoJSON has longitude first.`
      : `${where} is projected: (${x}, ${y}) is not in degrees. ${REPROJECT}`,
  );
}

function closed(ring: LonLat[]): LonLat[] {
  return String(ring[0]) === String(ring.at(-1)) ? ring : [...ring, ...ring.slice(0, 1)];
}

function enclosesGround(ring: LonLat[] | undefined): boolean {
  return new Set(ring?.map(String)).size >= 3;
}

export function shapeOf(feature: Feature): Shape {
  const parts = parse(feature, z.array(linesSchema), partsOf(feature.geometry, "Polygon"));
  requireDegrees(feature, parts.flat(2));
  const polygons: Polygon[] = parts
    .filter(([outline]) => enclosesGround(outline))
    .map((rings) => rings.filter(enclosesGround).map(closed));
  if (polygons.length === 0) throw new SetupError(`${feature.where} has no polygon geometry.`);
  return toShape(polygons);
}

/** Empty for a feature that is no line. */
export function linesOf(feature: Feature): LonLat[][] {
  const lines = parse(feature, linesSchema, partsOf(feature.geometry, "LineString"));
  requireDegrees(feature, lines.flat());
  return lines.filter((line) => line.length > 1);
}
