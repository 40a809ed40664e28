import { useMutation } from "@tanstack/react-query";
import { lookUpAddress } from "#backend/address-lookup.ts";
import { device } from "#backend/device.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import { isSame, type PlanForm } from "#domain/events/plan-form.ts";
import type { PlanDraft } from "./use-plan-draft.ts";

export const addressOf = ({ address, city, zip_code }: PlanForm) => ({
  street: address,
  city,
  state: mapSettings.state,
  postal_code: zip_code,
});

/** Puts the typed address on the map, unless it has been changed or placed by hand meanwhile. */
export function usePlaceLookup(draft: PlanDraft) {
  return useMutation({
    networkMode: "always",
    async mutationFn() {
      const asked = draft.latest();
      const lookup = await lookUpAddress(device.server, addressOf(asked));
      const { longitude, latitude, zip_code } = lookup.geocoded_data;
      const now = draft.latest();
      const isCurrent = isSame([addressOf(asked), asked.point], [addressOf(now), now.point]);
      if (isCurrent && longitude !== null && latitude !== null) {
        draft.change({ point: [longitude, latitude], zip_code: now.zip_code || (zip_code ?? "") });
      }
      return lookup;
    },
  });
}

export type PlaceLookup = ReturnType<typeof usePlaceLookup>;
