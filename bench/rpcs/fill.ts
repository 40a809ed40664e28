import type { Sql } from "postgres";
import { addCampaignWork } from "../campaign-work.ts";
import { addFieldWork } from "../field-work.ts";
import { tallied } from "../tallied.ts";
import { addBacklog } from "./backlog.ts";
import { choose } from "./chosen.ts";

/** Fills a database that has its map. `size` is at least 5,000. */
export async function fillCampaign(sql: Sql, size: number): Promise<void> {
  await tallied(sql, async () => {
    await addFieldWork(sql, size);
    await addCampaignWork(sql);
    await addBacklog(sql, size);
  });
  await choose(sql);
}
