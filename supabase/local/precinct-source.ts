import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { campaign } from "#campaign/campaign.ts";
import { SetupError } from "./setup-error.ts";

export type PrecinctRecord = { pctid_txt: string; name: string; county: string };

const collectionSchema = z.object({
  type: z.literal("FeatureCollection"),
  features: z.array(z.object({ properties: z.record(z.string(), z.unknown()).nullish() })),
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

async function readFeatures(file: string): Promise<z.infer<typeof collectionSchema>["features"]> {
  const bytes = await readFile(file).catch(() => {
    throw new SetupError(`PORCHLIGHT_GEO_DIR: cannot read ${file}.`);
  });
  try {
    return collectionSchema.parse(JSON.parse(decode(bytes))).features;
  } catch {
    throw new SetupError(`${file} is not a GeoJSON FeatureCollection.`);
  }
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
      const value = names.map((name) => String(properties?.[name] ?? "").trim()).find(Boolean);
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
      name: `${name} (whole county)`,
      county: name,
    }));
}
