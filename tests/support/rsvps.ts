import { eventListSchema, eventPageSchema } from "#domain/events/public-event.ts";
import { rsvpSchema } from "#domain/events/rsvp-view.ts";
import type { Campaign } from "./campaign.ts";
import { newAddress } from "./post-office.ts";
import { visitorOf } from "./visitors.ts";

/** What the events' pages ask of the server, with nobody signed in. */
export function eventVisitor(campaign: () => Campaign) {
  const call = (name: string, body = {}) =>
    visitorOf(campaign()).post(`/rest/v1/rpc/${name}`, body);
  const view = async (token: string) =>
    rsvpSchema.nullable().parse(await call("get_rsvp_by_token", { token }));

  return {
    call,
    view,
    list: async (near_zip_code?: string) =>
      eventListSchema.parse(await call("get_public_events", { near_zip_code })),
    page: async (event_id: string) =>
      eventPageSchema.nullable().parse(await call("get_public_event", { event_id })),
    /** Gives the form as it was sent. Its `key` is its token. */
    async send(shiftId: string, fields = {}) {
      const person = { name: "Pat Lee", email: newAddress() };
      const form = { key: crypto.randomUUID(), shift_ids: [shiftId], ...person, ...fields };
      await call("send_rsvp", form);
      return form;
    },
    /** "going", "cancelled", or their number on the waiting list. */
    async standing(token: string, shiftId?: string) {
      const { sign_ups } = await view(token);
      const own = sign_ups.find(({ shift_id }) => !shiftId || shift_id === shiftId);
      return own.place_in_line ?? own.status;
    },
  };
}
