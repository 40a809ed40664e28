import { basename } from "node:path";
import type { LonLat } from "#domain/geo/geometry.ts";
import { createLocator } from "#domain/geo/locator.ts";
import { SetupError } from "#operations/setup-error.ts";
import type { County, Road } from "../geography.ts";
import { type Feature, optionalText } from "./feature-file.ts";
import { linesOf } from "./feature-geometry.ts";
import type { LayerFile } from "./layer-files.ts";

type RoadClass = Road["properties"]["class"];

/** A road along the county line may be drawn just beyond it. */
const VERGE_METRES = 50;
const STEP_DEGREES = 0.01;

/** By TIGER's codes or OpenStreetMap's words. Failing those, by a name like roads-main.geojson. */
function classOf(feature: Feature, file: string): RoadClass {
  if (["I", "U"].includes(optionalText(feature, ["RTTYP"]))) return "highway";
  const kind = optionalText(feature, ["MTFCC", "highway", "fclass", "class"]) || basename(file);
  if (/\b(S1100|motorway|trunk|interstates?|highways?)\b/i.test(kind)) return "highway";
  return /\b(S1200|primary|secondary|main|major)\b/i.test(kind) ? "main" : "street";
}

/** Limited-access highways and their ramps are for cars, and trails and stairs for feet. */
function accessOf(feature: Feature): Pick<Road["properties"], "only"> {
  const kind = optionalText(feature, ["MTFCC", "highway", "fclass", "class"]);
  if (/^(S1100|S1630|motorway(_link)?)$/i.test(kind)) return { only: "cars" };
  const isTrail = /^(S17[12]0|S18[23]0|footway|path|steps|cycleway|bridleway|pedestrian)$/i;
  return isTrail.test(kind) ? { only: "feet" } : {};
}

/** With points between its corners too: a straight road can cross a county and have none in it. */
function* pointsAlong(line: LonLat[]): Generator<LonLat> {
  for (const [index, [x, y]] of line.entries()) {
    const [toX, toY] = line[index + 1] ?? [x, y];
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / STEP_DEGREES) || 1;
    for (let step = 0; step < steps; step++) {
      yield [x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps];
    }
  }
}

export async function readRoads({ file, read }: LayerFile, counties: County[]): Promise<Road[]> {
  const features = await read();
  const roads = features.map((feature): Road => {
    const name = optionalText(feature, ["FULLNAME", "name", "ref"]);
    const properties = {
      class: classOf(feature, file),
      ...accessOf(feature),
      ...(name ? { name } : {}),
    };
    return { properties, lines: linesOf(feature) };
  });
  if (roads.length > 0 && roads.every(({ lines }) => lines.length === 0)) {
    throw new SetupError(`${file} has no line geometry.`);
  }

  const { locate, near } = createLocator(
    counties.map(({ name, shape }) => ({ pctid_txt: name, center: [0, 0], rings: shape.rings })),
  );
  function entersCounties(line: LonLat[]): boolean {
    for (const point of pointsAlong(line)) {
      if (locate(point) || near(point, VERGE_METRES).length > 0) return true;
    }
    return false;
  }
  return roads.filter(({ lines }) => lines.some(entersCounties));
}
