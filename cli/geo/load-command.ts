import type { Settings } from "../settings.ts";
import { withCampaign } from "../with-campaign.ts";
import { buildMap } from "./build/built-map.ts";
import { printProgress } from "./progress.ts";
import { publishMap } from "./publish.ts";
import { readFolder } from "./read/folder.ts";
import type { SourceNote } from "./read/source-note.ts";
import { summary } from "./summary.ts";

export async function geoLoad(settings: Settings, folder: string, note: SourceNote): Promise<void> {
  const progress = printProgress();
  const map = buildMap(await readFolder(folder, note, progress), progress);
  const retired = await withCampaign(settings, (client) => publishMap(client, map, progress));
  console.log(summary(map, retired));
}
