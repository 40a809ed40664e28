import { type Call, parsed } from "#backend/calls.ts";
import { type Look, lookSchema } from "#domain/people/friends.ts";

/** No query, since each one counts toward the day's looks and must never be repeated unasked. */
export function findFriend(contactId: string): Call<Look> {
  return parsed(lookSchema, (client) =>
    client.rpc("find_friend", { target_contact_id: contactId }),
  );
}

/** With no `choice`, it is none of that look's candidates. */
export function confirmFriend(contactId: string, lookId: string, choice?: number): Call<unknown> {
  return (client) =>
    client.rpc("confirm_friend", { target_contact_id: contactId, look_id: lookId, choice });
}

export function withdrawFriend(contactId: string): Call<unknown> {
  return (client) => client.rpc("withdraw_friend", { target_contact_id: contactId });
}
