import { expect, test } from "vitest";
import { TABLE } from "../../bench/rpcs/table.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { LIST_RPCS } from "../support/rpcs.ts";

test("the benchmark's table, in bench/rpcs/table, has every RPC and no other", async () => {
  const rpcs = await (await sharedCampaign()).query(LIST_RPCS);

  expect(Object.keys(TABLE).sort()).toEqual(rpcs.map(({ name }) => name).sort());
});
