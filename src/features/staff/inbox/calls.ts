import type { Client } from "#backend/calls.ts";
import type { RowFrom } from "#widgets/figures/calls.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const INBOX = "inbox";

export type Item = RowFrom<"list_inbox">;

function staffMembers(client: Client) {
  return client
    .from("profiles")
    .select("user_id, first_name, last_name, email")
    .eq("role", "staff")
    .order("first_name")
    .retry(false);
}

/** Those who can own an item: their names, by id. */
export function useOwners() {
  const query = useServerQuery(["inbox owners"], staffMembers);
  const named = (query.data ?? []).map(({ user_id, first_name, last_name, email }) => [
    user_id,
    `${first_name} ${last_name}`.trim() || email,
  ]);
  return { query, owners: Object.fromEntries(named) as Record<string, string> };
}
