import { once } from "node:events";
import { createServer } from "node:http";
import { basename } from "node:path";
import { onTestFinished } from "vitest";
import { atlasCounties } from "../../cli/geo/atlas.ts";
import { innermostPoint } from "../../cli/geo/shape.ts";
import type { PageFault } from "./arcgis.ts";
import { box, feature } from "./geo-folders.ts";
import { zipped } from "./shapefiles.ts";

/** Made-up contents, at the Census Bureau's paths and with its names of properties. */
function published() {
  const elsewhere = box(-900, -890);
  const files = {
    "TIGER2025/PLACE/tl_2025_19_place.zip": [feature({ NAME: "Huxley" })],
    "TIGER2025/CD/tl_2025_19_cd119.zip": [feature({ CD119FP: "04" }), feature({ CD119FP: "ZZ" })],
    "TIGER2025/SLDU/tl_2025_19_sldu.zip": [feature({ SLDUST: "025" })],
    "TIGER2025/SLDL/tl_2025_19_sldl.zip": [feature({ SLDLST: "050" })],
    "GENZ2020/shp/cb_2020_us_zcta520_500k.zip": [
      feature({ ZCTA5CE20: "50124" }),
      feature({ ZCTA5CE20: "69153" }, elsewhere),
    ],
  };
  for (const { name, fips, shape } of atlasCounties) {
    const [x, y] = innermostPoint(shape);
    const coordinates = [0, 0.01].map((east) => [x + east, y]);
    files[`TIGER2025/ROADS/tl_2025_${fips}_roads.zip`] = [
      feature({ FULLNAME: `${name} St`, MTFCC: "S1400" }, { type: "LineString", coordinates }),
    ];
  }
  return files;
}

/** The Census Bureau's file server, on loopback. `faults` answer in place of a file, by its name. */
export async function startCensusFiles() {
  const files = published();
  const census = { url: "", asked: [] as string[], faults: {} as Record<string, PageFault[]> };
  const server = createServer((request, response) => {
    const name = basename(request.url);
    census.asked.push(name);
    const fault = census.faults[name]?.shift();
    if (fault) return fault(response);
    const features = files[request.url.replace("/geo/tiger/", "")];
    return features ? response.end(zipped(features)) : response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  census.url = `http://127.0.0.1:${server.address().port}/geo/tiger`;
  return census;
}
