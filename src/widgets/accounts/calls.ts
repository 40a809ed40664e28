import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { askAs, type Call, parsed, type RowFrom } from "#backend/calls.ts";
import { device } from "#backend/device.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { type Preferences, preferencesSchema } from "#domain/consent/preferences.ts";
import { followAddress } from "#workspace/session/follow-address.ts";

type Status = RowFrom<"get_user_verification_status">;

const LOOK_AGAIN_MS = 10_000;

/** The link may be opened on another device, so a visible page keeps asking until it has been. */
export function useVerification(userId: string | undefined): UseQueryResult<Status> {
  return useQuery({
    queryKey: ["verification", userId],
    enabled: userId !== undefined,
    async queryFn() {
      const user_id_param = userId as string;
      const call: Call<Status> = (client) =>
        client.rpc("get_user_verification_status", { user_id_param }).single();
      const caller = { ...device, userId: user_id_param };
      const status = await askAs(caller, call);
      await followAddress(caller, status.email).catch(console.error);
      return status;
    },
    networkMode: "always",
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state: { data } }) =>
      (!data?.email_verified || data.new_email !== null) && LOOK_AGAIN_MS,
  });
}

export function resendVerification(userId: string): Promise<unknown> {
  return askAs({ ...device, userId }, (client) => client.rpc("resend_verification"));
}

/** Gives "verified", "wrong", "locked", "expired" or "taken". */
export function verifyEmailByCode(userId: string, code: string): Promise<string> {
  return askAs({ ...device, userId }, (client) => client.rpc("verify_email_code", { code }));
}

/** `consent` is the wording agreed to for the new address. */
export function changeEmail(
  userId: string,
  { email, currentPassword }: AccountValues,
  consent: string | undefined,
): Promise<unknown> {
  const change = { new_email: email, password: currentPassword, email_consent: consent };
  return askAs({ ...device, userId }, (client) => client.rpc("change_my_email", change));
}

/** Read afresh when the address changes or is verified, since either can change the answer. */
export function usePreferences(userId: string): UseQueryResult<Preferences> {
  const status = useVerification(userId).data;
  const call = parsed(preferencesSchema, (client) => client.rpc("get_message_preferences"));
  return useQuery({
    queryKey: ["preferences", userId, status?.email, status?.email_verified],
    queryFn: () => askAs({ ...device, userId }, call),
    placeholderData: keepPreviousData,
    networkMode: "always",
    staleTime: 0,
    gcTime: 0,
  });
}

const accountWorkSchema = z.object({
  user_id: z.string(),
  /** Null for a deleted account. */
  name: z.string().nullable(),
  change: z.enum(["deactivated", "reactivated", "deleted"]),
  contacts_left: z.number(),
});

/** A change to an account whose contacts the server is still going through. */
export type AccountWork = z.infer<typeof accountWorkSchema>;

export const getAccountWork: Call<AccountWork[]> = parsed(accountWorkSchema.array(), (client) =>
  client.rpc("get_account_work"),
);
