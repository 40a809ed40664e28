import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { Guest } from "#domain/events/guest-form.ts";
import { repeatId } from "#widgets/inbox/repeat-id.ts";
import { EVENTS, NoConnectionError, sendRsvp } from "./calls.ts";

type Sending = { eventId: string; shiftIds: string[]; guest: Guest; website?: string | null };

/** Sends a guest's RSVP, and gives its token. `corrected` is the token of one that it replaces. */
export function useSendRsvp(onSent: (token: string, guest: Guest) => void, corrected?: string) {
  const queries = useQueryClient();
  // A try that got no reply may have arrived.
  const [tried] = useState(() => new Set(corrected ? [corrected] : []));

  return useMutation({
    async mutationFn({ eventId, shiftIds, guest, website = null }: Sending) {
      const { name, email, phone } = guest;
      const key = await repeatId(["rsvp", eventId, { name, email, phone }]);
      const corrects = [...tried];
      tried.add(key);
      await sendRsvp({ ...guest, key, shift_ids: shiftIds, corrects, website });
      return key;
    },
    onSuccess: (token, { guest }) => onSent(token, guest),
    // It may have been refused because a shift has closed.
    onError(error) {
      if (!(error instanceof NoConnectionError))
        void queries.invalidateQueries({ queryKey: [EVENTS] });
    },
  });
}
