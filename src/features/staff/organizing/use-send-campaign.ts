import type { UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import { type Campaign, useActiveCampaigns } from "./calls.ts";

type SendCampaign = {
  query: UseQueryResult<Campaign[]>;
  /** False until it is known whose words the message starts as. */
  isKnown: boolean;
  /** Those that target every one of the precincts. None when the send began at a campaign. */
  offered: Campaign[];
  campaign: Campaign | undefined;
  choose(id: string): void;
};

/** The campaign that a send is for: the one it began at, or else the newest that covers it. */
export function useSendCampaign(precinctIds: string[], given?: Campaign): SendCampaign {
  const query = useActiveCampaigns();
  const [chosenId, choose] = useState<string>();
  if (given) return { query, isKnown: true, offered: [], campaign: given, choose };

  const offered = (query.data ?? []).filter(({ target_precincts }) =>
    precinctIds.every((id) => target_precincts.includes(id)),
  );
  const campaign = chosenId === undefined ? offered[0] : offered.find(({ id }) => id === chosenId);
  // A list from an earlier opening may lack a campaign that was made since.
  return { query, isKnown: query.isFetchedAfterMount && !!query.data, offered, campaign, choose };
}
