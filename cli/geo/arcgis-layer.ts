import { z } from "zod";
import { formatCount } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { askArcgis } from "./arcgis-request.ts";
import type { Progress } from "./progress.ts";
import { type Collection, collectionSchema, hasMorePages } from "./read/feature-file.ts";
import type { Patience } from "./retry.ts";

const PAGE_SIZE = 1000;

const descriptionSchema = z.object({
  objectIdField: z.string().nullish(),
  fields: z.array(z.object({ name: z.string(), type: z.string() })).nullish(),
});

const countSchema = z.object({ count: z.number() });

/** Keeps what the layer's address has after its "?", such as a token. */
function requestTo(layer: string, path: string, parameters: Record<string, string | number>): URL {
  const url = new URL(layer);
  url.pathname = url.pathname.replace(/(\/query)?\/*$/, path);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, `${value}`);
  return url;
}

/** Every feature of an ArcGIS feature layer as longitude and latitude, or a SetupError. */
export async function downloadLayer(
  layer: string,
  patience: Patience,
  progress: Progress,
): Promise<Collection> {
  const step = `Downloading from ${new URL(layer).host}`;
  progress(step);
  const about = await askArcgis(requestTo(layer, "", { f: "json" }), descriptionSchema, patience);
  const idField =
    about.objectIdField ?? about.fields?.find(({ type }) => type === "esriFieldTypeOID")?.name;

  async function countFeatures(): Promise<number> {
    const url = requestTo(layer, "/query", { where: "1=1", returnCountOnly: "true", f: "json" });
    return (await askArcgis(url, countSchema, patience)).count;
  }

  function readPage(resultOffset: number): Promise<Collection> {
    const url = requestTo(layer, "/query", {
      where: "1=1",
      outFields: "*",
      outSR: 4326,
      // In no stated order, pages may overlap or skip.
      orderByFields: idField ?? "OBJECTID",
      resultOffset,
      resultRecordCount: PAGE_SIZE,
      f: "geojson",
    });
    return askArcgis(url, collectionSchema, patience);
  }

  const expected = await countFeatures();
  const received = new Map<string, Collection["features"][number]>();
  for (let offset = 0; offset < expected; ) {
    // A page can be short, or even empty, with more to come.
    const page = await readPage(offset);
    if (page.features.length === 0 && !hasMorePages(page)) break;
    for (const feature of page.features) received.set(JSON.stringify(feature), feature);
    offset += page.features.length || PAGE_SIZE;
    progress(step, received.size / expected);
  }

  const present = await countFeatures();
  if (received.size !== present) {
    throw new SetupError(
      `The layer has ${formatCount(present)} features, but ${formatCount(received.size)} came. ` +
        "It may have been edited meanwhile: try again.",
    );
  }
  return { type: "FeatureCollection", features: [...received.values()] };
}
