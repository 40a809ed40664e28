import proj4 from "proj4";
import type { LonLat } from "#domain/geo/geometry.ts";
import { SetupError } from "#operations/setup-error.ts";
import { REPROJECT } from "./feature-file.ts";

export type ToDegrees = (position: LonLat) => LonLat;

/** These two are about a meter apart. Older datums are off by the width of a house or more. */
const NAD83_OR_WGS84 = /(NAD|North.American(.Datum)?).?(19)?83|(WGS|Geodetic.System).?(19)?84/i;

/** To about a centimeter. Equal positions stay equal, so roads that met still meet. */
function rounded(degrees: number): number {
  return Math.round(degrees * 1e7) / 1e7;
}

/** From the text of a .prj. Null if positions are already in degrees, and are to stay as they are. */
export function projectionOf(file: string, prj: string): ToDegrees | null {
  const [, name] = /^\w+\s*\[\s*"([^"]*)"/.exec(prj) ?? [];
  const datum = /(?:DATUM|ENSEMBLE)\s*\[\s*"([^"]*)"/i.exec(prj)?.[1];
  if (datum && !NAD83_OR_WGS84.test(datum)) {
    throw new SetupError(`${file} is on another datum (${datum}). ${REPROJECT}`);
  }
  if (datum && !/PROJCR?S\s*\[/i.test(prj)) return null;

  try {
    const { inverse } = proj4(prj);
    return (position) => {
      const [longitude, latitude] = inverse(position);
      return [rounded(longitude), rounded(latitude)];
    };
  } catch {
    const cause = name ? `an unknown projection (${name})` : "a .prj that cannot be read";
    throw new SetupError(`${file} has ${cause}. ${REPROJECT}`);
  }
}

/** GeoJSON's coordinates, at any depth. */
export function reproject(coordinates: unknown, toDegrees: ToDegrees): unknown {
  if (!Array.isArray(coordinates)) return coordinates;
  const [x, y] = coordinates;
  if (typeof x === "number") return toDegrees([x, y]);
  return coordinates.map((part) => reproject(part, toDegrees));
}
