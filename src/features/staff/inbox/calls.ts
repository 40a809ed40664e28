import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed, type RowFrom } from "#backend/calls.ts";
import { pagingSchema } from "#backend/export-pages.ts";
import { type Conversation, conversationSchema } from "#domain/messages/conversation.ts";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const INBOX = "inbox";

export type Item = RowFrom<"list_inbox">;

export type ItemKey = Pick<Item, "form" | "id">;

/** Those who can own this item or, given none, any: their names, by id. */
export function useOwners(item?: ItemKey) {
  const given = { item_form: item?.form, item_id: item?.id };
  const query = useServerQuery(["inbox owners", given], (client) =>
    client.rpc("list_inbox_owners", given),
  );
  const named = (query.data ?? []).map(({ user_id, name }) => [user_id, name] as const);
  return { query, owners: Object.fromEntries(named) };
}

/** One row. */
export function useWaitingCount(): UseQueryResult<RowFrom<"count_inbox">[]> {
  return useServerQuery([INBOX, "count"], (client) => client.rpc("count_inbox"));
}

/** One that is empty lets every item through. */
export type Filters = Record<"of_kind" | "of_status" | "of_owner" | "of_county" | "search", string>;

export function useInbox(wanted: Filters): ServerPage<Item> {
  return useServerPage(
    [INBOX, wanted],
    ({ first, count }) =>
      (client) =>
        client.rpc("list_inbox", { ...wanted, skip: first, take: count }),
  );
}

const exportPageSchema = pagingSchema.extend({ rows: z.array(z.custom<Item>()) });

export type ExportPage = z.infer<typeof exportPageSchema>;

export function exportInbox(
  wanted: Filters,
  after: Record<string, string> | undefined,
): Call<ExportPage> {
  return parsed(exportPageSchema, (client) => client.rpc("export_inbox", { ...wanted, after }));
}

export type ItemChanges = { status?: string; owner_id?: string | null };

export function updateItem({ form, id }: ItemKey, changes: ItemChanges): Call<unknown> {
  return (client) => client.rpc("update_inbox_item", { item_form: form, item_id: id, changes });
}

/** Kept up to date, since they may write again at any moment. */
export function useConversation(replyId: string): UseQueryResult<Conversation> {
  const query = useServerQuery(
    [INBOX, "conversation", replyId],
    parsed(conversationSchema, (client) => client.rpc("get_conversation", { reply_id: replyId })),
  );
  useRefresh(query, query.data !== undefined);
  return query;
}

export function markRead({ latest_id }: Conversation): Call<unknown> {
  return (client) => client.rpc("mark_replies_read", { reply_id: latest_id });
}

export function markAsStop(replyId: string): Call<unknown> {
  return (client) => client.rpc("mark_reply_as_stop", { reply_id: replyId });
}

export function sendAnswer({ latest_id }: Conversation, id: string, body: string): Call<unknown> {
  return (client) => client.rpc("answer_reply", { reply_id: latest_id, answer_id: id, body });
}

/** Whoever is done with a conversation has read it. */
export function updateConversation(
  conversation: Conversation,
  changes: ItemChanges,
): Call<unknown> {
  return async (client) => {
    const item = { form: "replies", id: conversation.latest_id };
    const reply = await updateItem(item, changes)(client);
    return reply.error || changes.status !== "done" ? reply : markRead(conversation)(client);
  };
}
