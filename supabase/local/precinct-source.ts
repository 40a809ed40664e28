import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { campaign } from "#campaign/campaign.ts";
import { fold, tidyLine } from "#domain/text.ts";
import { SetupError } from "./setup-error.ts";

export type PrecinctRecord = { pctid_txt: string; name: string; county: string };

const propertiesSchema = z.record(z.string(), z.unknown()).nullish();

const collectionSchema = z.object({
  type: z.literal("FeatureCollection"),
  properties: propertiesSchema,
  exceededTransferLimit: z.unknown().optional(),
  features: z.array(z.object({ properties: propertiesSchema })),
});

/** The state's property names come first. */
const PROPERTY_NAMES = {
  pctid_txt: ["PCTID_TXT", "GEOID"],
  name: ["PctNameOfficial", "Label", "name"],
  county: ["CoName", "county"],
};

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

async function readJson(file: string): Promise<unknown> {
  const bytes = await readFile(file).catch(() => {
    throw new SetupError(`PORCHLIGHT_GEO_DIR: cannot read ${file}.`);
  });
  try {
    return JSON.parse(decode(bytes));
  } catch (error) {
    throw new SetupError(`${file} is not JSON: ${tidyLine((error as Error).message)}.`);
  }
}

async function readFeatures(file: string): Promise<z.infer<typeof collectionSchema>["features"]> {
  const collection = collectionSchema.safeParse(await readJson(file)).data;
  if (!collection) throw new SetupError(`${file} is not a GeoJSON FeatureCollection.`);
  // The state's map server sends 1,000 features at a time, and this is its only hint of more.
  if (collection.exceededTransferLimit || collection.properties?.exceededTransferLimit) {
    throw new SetupError(
      `${file} holds only the first part of a download (it says "exceededTransferLimit"). ` +
        "Fetch the rest, and join them in one file without that mark.",
    );
  }
  return collection.features;
}

/** Exports change the case of property names, so it is ignored. */
function property(properties: z.infer<typeof propertiesSchema>, name: string): string {
  const [, value] =
    Object.entries(properties ?? {}).find(([key]) => fold(key) === fold(name)) ?? [];
  const isText = typeof value === "string" || typeof value === "number";
  return isText ? tidyLine(String(value)).normalize() : "";
}

function spelledLoosely(county: string): string {
  return county.toLowerCase().replace(/ county$|[^a-z]/g, "");
}

/** The precincts of the campaign's counties, from `precincts.geojson` in a folder. */
export async function readPrecincts(geoDir: string): Promise<PrecinctRecord[]> {
  const file = join(geoDir, "precincts.geojson");
  const counties = new Map(campaign.counties.map((name) => [spelledLoosely(name), name]));
  const precincts = new Map<string, PrecinctRecord>();

  for (const [index, { properties }] of (await readFeatures(file)).entries()) {
    function read(field: keyof PrecinctRecord): string {
      const names = PROPERTY_NAMES[field];
      const value = names.map((name) => property(properties, name)).find(Boolean);
      if (value) return value;
      throw new SetupError(`${file}: feature ${index + 1} has no ${names.join(" or ")}.`);
    }

    const county = counties.get(spelledLoosely(read("county")));
    if (!county) continue;
    const id = read("pctid_txt");
    if (precincts.has(id)) throw new SetupError(`${file}: the id "${id}" occurs twice.`);
    precincts.set(id, { pctid_txt: id, name: read("name"), county });
  }

  if (precincts.size === 0) {
    throw new SetupError(`${file} has no precinct in the campaign's counties.`);
  }
  return [...precincts.values()];
}

const atlasSchema = z.object({
  objects: z.object({
    counties: z.object({
      geometries: z.array(z.object({ id: z.string(), properties: z.object({ name: z.string() }) })),
    }),
  }),
});

/** With no boundary file, each of the campaign's counties stands in as one precinct. */
export function countiesAsPrecincts(): PrecinctRecord[] {
  const atlas = atlasSchema.parse(createRequire(import.meta.url)("us-atlas/counties-10m.json"));
  return atlas.objects.counties.geometries
    .filter(({ id }) => id.startsWith(campaign.stateFips))
    .filter(({ properties }) => campaign.counties.includes(properties.name))
    .map(({ id, properties: { name } }) => ({
      pctid_txt: id,
      name: `${name} County`,
      county: name,
    }));
}
