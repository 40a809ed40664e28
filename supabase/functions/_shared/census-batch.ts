import Papa from "papaparse";
import { mapSettings } from "#campaign/map-settings.ts";
import { BENCHMARK, withinTime } from "./census.ts";
import type { Dependencies } from "./dependencies.ts";
import type { GeocoderSettings } from "./settings.ts";

type Door = Record<"id" | "house_number" | "street" | "city" | "zip_code", string>;

/** It has no position when the Census found no single place. */
type Answer = { id: string; longitude?: number; latitude?: number };

/** Two minutes, where a single address gets eight seconds. */
const TIMES_A_SINGLE_WAIT = 15;

/** Rows of id, street, town, state and ZIP code, with no header. Nobody's name is in it. */
function addressFile(doors: Door[]): Blob {
  const rows = doors.map(({ house_number, street, city, zip_code }, index) => [
    index,
    `${house_number} ${street}`,
    city,
    mapSettings.state,
    zip_code,
  ]);
  return new Blob([Papa.unparse(rows, { newline: "\n" })], { type: "text/csv" });
}

/** An inexact match can be the same street in another town. */
function isSameTown({ city, zip_code }: Door, matchedAddress: string): boolean {
  const [town, , zipCode] = matchedAddress.split(", ").slice(-3);
  return zipCode === zip_code || town === city.toUpperCase();
}

/** Of a row of id, address, outcome, exactness, matched address and "longitude,latitude". */
function answerIn(row: string[], doors: Door[]): Answer[] {
  const [index = "", , outcome, exactness, matchedAddress = "", position = ""] = row;
  const door = /^\d+$/.test(index) ? doors[Number(index)] : undefined;
  if (!door) return [];
  if (outcome === "No_Match" || outcome === "Tie") return [{ id: door.id }];

  const [longitude = 0, latitude = 0] = position.split(",").map(Number);
  const isPosition = Math.abs(longitude) <= 180 && latitude > 0 && latitude <= 90;
  if (outcome !== "Match" || !isPosition) return [];
  const isRight = exactness === "Exact" || isSameTown(door, matchedAddress);
  return [isRight ? { id: door.id, longitude, latitude } : { id: door.id }];
}

/** The answers come in any order. An error, a web page or silence gives none. */
export async function askCensusAbout(
  dependencies: Dependencies,
  { url, timeoutMs }: GeocoderSettings,
  doors: Door[],
): Promise<Answer[]> {
  const { fetch } = dependencies;
  const body = new FormData();
  body.set("benchmark", BENCHMARK);
  body.set("addressFile", addressFile(doors), "addresses.csv");
  const address = `${url.replace(/\/$/, "")}/locations/addressbatch`;
  const reply = await withinTime(dependencies, TIMES_A_SINGLE_WAIT * timeoutMs, async (signal) =>
    (await fetch(address, { method: "POST", body, signal })).text(),
  ).catch(() => "");

  const { data, errors } = Papa.parse<string[]>(reply, { delimiter: "," });
  // A reply that was cut off may end in half a latitude.
  const broken = new Set(errors.map(({ row }) => row));
  return data.flatMap((row, at) => (broken.has(at) ? [] : answerIn(row, doors)));
}
