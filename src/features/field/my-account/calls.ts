import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { askAs, parsed } from "#backend/calls.ts";
import type { Database } from "#backend/database-types.ts";
import { device } from "#backend/device.ts";
import { withTheirPhotos } from "#backend/photo-files.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { useWorkspace } from "#workspace/workspace.ts";

type Tables = Database["public"]["Tables"];

export type Account = {
  profile: Tables["profiles"]["Row"];
  home: Tables["activists"]["Row"];
};

async function fetchAccount(userId: string): Promise<Account> {
  const caller = { ...device, userId };
  const [profile, home] = await Promise.all([
    askAs<Account["profile"]>(caller, (client) =>
      client.from("profiles").select().eq("user_id", userId).single(),
    ),
    askAs<Account["home"]>(caller, (client) =>
      client.from("activists").select().eq("user_id", userId).single(),
    ),
  ]);
  return { profile, home };
}

/** The forms start from it, so it is fetched for each visit and never kept for the next. */
export function useAccount(): UseQueryResult<Account> {
  const { userId } = useWorkspace().session;
  return useQuery({
    queryKey: ["account", userId],
    queryFn: () => fetchAccount(userId),
    networkMode: "always",
    gcTime: 0,
  });
}

export function saveName(
  userId: string,
  { firstName, lastName, allowNameFeatured }: AccountValues,
): Promise<unknown> {
  const name = {
    first_name: firstName,
    last_name: lastName,
    allow_name_featured: allowNameFeatured,
  };
  return askAs({ ...device, userId }, (client) =>
    client.from("profiles").update(name).eq("user_id", userId),
  );
}

export function saveLanguages(userId: string, languages: string[]): Promise<unknown> {
  return askAs({ ...device, userId }, (client) =>
    client.from("profiles").update({ languages }).eq("user_id", userId),
  );
}

type MessageChoices = { wantsEmail: boolean; wantsTexts: boolean; phone: string };

/** The wording goes with it, as the record of what was agreed to. */
export function saveMessagePreferences(
  userId: string,
  { wantsEmail, wantsTexts, phone }: MessageChoices,
): Promise<unknown> {
  return askAs({ ...device, userId }, (client) =>
    client.rpc("set_message_preferences", {
      email_updates: wantsEmail,
      text_updates: wantsTexts,
      email_wording: consentWording.email,
      text_wording: consentWording.text,
      phone: wantsTexts ? phone : undefined,
    }),
  );
}

export function cancelEmailChange(userId: string): Promise<unknown> {
  return askAs({ ...device, userId }, (client) => client.rpc("cancel_email_change"));
}

export function exportMyData(userId: string): Promise<unknown> {
  return askAs({ ...device, userId }, (client) => client.rpc("export_my_data"));
}

const deletedSchema = z.object({ contacts_left: z.number().optional() }).catch({});

/** `contacts_left` is how many of their contacts the server has yet to clear away. */
export function deleteMyAccount(
  userId: string,
  password: string,
): Promise<{ contacts_left?: number }> {
  return askAs(
    { ...device, userId },
    parsed(
      deletedSchema,
      withTheirPhotos([userId], (client) => client.rpc("delete_my_account", { password })),
    ),
  );
}
