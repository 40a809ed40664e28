import { z } from "zod";
import { eventFieldsSchema } from "#domain/events/event.ts";
import { create } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

export const createEvent = defineMutation({
  name: "event.create",
  version: 1,
  action: "New event",
  input: eventFieldsSchema.safeExtend({
    id: z.guid(),
    /** Lets the server tell a date that was chosen from one that a wrong clock filled in. */
    phone_today: z.iso.date(),
  }),
  apply: ({ phone_today: _, ...event }) => [create("events", event)],
});
