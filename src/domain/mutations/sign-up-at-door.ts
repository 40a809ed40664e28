import { z } from "zod";
import { seenAddressSchema, type TurfDoor } from "#domain/doors/door.ts";
import { nameAt } from "#domain/doors/visit-words.ts";
import { patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

/** Such a contact's `source`. supabase/schemas/people/door-sign-ups.sql knows it too. */
export const AT_THE_DOOR = "At the door";

/** It follows the contact's `contact.add`, so that no refusal of the link can cost the contact. */
export const signUpAtDoor = defineMutation({
  name: "contact.sign_up",
  version: 1,
  action: "Signed up at a door",
  input: z.object({
    id: z.guid(),
    turf_door_id: z.guid(),
    voter_id: z.guid().nullable(),
    /** What the ids stand for, in case a restore has lost them. */
    turf_id: z.guid().nullable(),
    door_id: z.guid(),
    seen: z.object({ door: seenAddressSchema, voter: z.string().optional() }),
  }),
  apply: ({ id, turf_door_id, voter_id }) => [
    patch("supporter_contacts", id, { signed_up_as: voter_id ?? turf_door_id }),
  ],
});

/** `voter_id` is null for someone whom the list does not name. */
export function signUpAt(
  door: TurfDoor,
  voter_id: string | null,
  id: string,
  name: string,
): Intent {
  const { turf_id, door_id } = door;
  const seen = { door, voter: nameAt(door, voter_id) };
  return signUpAtDoor.intent({ id, turf_door_id: door.id, voter_id, turf_id, door_id, seen }, name);
}
