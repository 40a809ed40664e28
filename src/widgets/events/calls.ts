import type { UseQueryResult } from "@tanstack/react-query";
import { parsed } from "#backend/calls.ts";
import { type HostOffer, hostOfferSchema } from "#domain/events/organized-event.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export function useHostOffer(id: string): UseQueryResult<HostOffer> {
  return useServerQuery(
    ["offer to host", id],
    parsed(hostOfferSchema, (client) => client.rpc("get_host_offer", { offer_id: id })),
  );
}
