import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { track } from "#backend/analytics.ts";
import type { Member } from "#backend/member.ts";
import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor } from "#backend/visitor-calls.ts";
import type { Guest } from "#domain/events/guest-form.ts";
import {
  type EventList,
  eventListSchema,
  eventPageSchema,
  type PagedEvent,
} from "#domain/events/public-event.ts";
import { type RsvpView, rsvpSchema } from "#domain/events/rsvp-view.ts";
import { districtMapSchema } from "#domain/geo/district-map.ts";

// A visitor loads this file, so a member's calls are given their `Member` by code that is loaded later.

/** The first part of the key of every query that a sign-up can outdate. */
export const EVENTS = "public events";

export class NoConnectionError extends Error {}

/** Throws an error in words fit to show. */
async function ask(path: string, body?: object): Promise<unknown> {
  const reply = await callAsVisitor(siteServer, `/rest/v1/${path}`, body);
  if (reply.status === "done") return reply.value;
  if (reply.status === "no-connection") throw new NoConnectionError("There is no connection.");
  throw new Error(
    reply.status === "refused" ? reply.message : "Something went wrong. Please try again.",
  );
}

/** Places come and go. It is tried even when the browser thinks that it is offline, so that they are told. */
const LIVE = { networkMode: "always", staleTime: 0, refetchOnWindowFocus: true } as const;

const isId = (text: string) => z.guid().safeParse(text).success;

export function useEventList(zipCode: string, enabled = true): UseQueryResult<EventList> {
  return useQuery({
    ...LIVE,
    enabled,
    queryKey: [EVENTS, "near", zipCode],
    queryFn: async () =>
      eventListSchema.parse(await ask("rpc/get_public_events", { near_zip_code: zipCode || null })),
    placeholderData: keepPreviousData,
  });
}

/** Null when there is none that this reader may see. */
export function useEvent(id: string, member?: Member): UseQueryResult<PagedEvent | null> {
  const read = () =>
    member?.ask((client) => client.rpc("get_public_event", { event_id: id })) ??
    ask("rpc/get_public_event", { event_id: id });
  return useQuery({
    ...LIVE,
    queryKey: [EVENTS, id, member?.userId],
    queryFn: async () => (isId(id) ? eventPageSchema.nullable().parse(await read()) : null),
  });
}

/** Null for a token that leads nowhere. */
export function useRsvp(token: string): UseQueryResult<RsvpView | null> {
  return useQuery({
    ...LIVE,
    queryKey: [EVENTS, "rsvp", token],
    queryFn: async () =>
      isId(token)
        ? rsvpSchema.nullable().parse(await ask("rpc/get_rsvp_by_token", { token }))
        : null,
    // Or an old answer would greet a new sign-up.
    gcTime: 0,
  });
}

export function useDistrictMap() {
  return useQuery({
    networkMode: "always",
    queryKey: ["district map"],
    queryFn: async () => districtMapSchema.array().parse(await ask("maps"))[0] ?? null,
  });
}

export type RsvpRequest = Guest & {
  key: string;
  shift_ids: string[];
  corrects: string[];
  website: string | null;
};

export async function sendRsvp(request: RsvpRequest): Promise<void> {
  await ask("rpc/send_rsvp", request);
  track("form_submit", { form: "rsvps" });
}

/** Gives the token. */
export async function sendMemberRsvp(member: Member, shift_ids: string[]): Promise<string> {
  const token = await member.ask<string>((client) => client.rpc("send_member_rsvp", { shift_ids }));
  track("form_submit", { form: "rsvps" });
  return token;
}

/** Gives the token for that shift's event. */
export async function bookShift(token: string, shift_id: string, instead_of?: string) {
  return z.string().parse(await ask("rpc/book_by_token", { token, shift_id, instead_of }));
}

export function cancelShift(token: string, shift_id: string): Promise<unknown> {
  return ask("rpc/cancel_by_token", { token, shift_id });
}

export function confirmShift(token: string, shift_id: string): Promise<unknown> {
  return ask("rpc/confirm_by_token", { token, shift_id });
}
