import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { askAs, type Call, type RowFrom } from "#backend/calls.ts";
import { device } from "#backend/device.ts";

type Status = RowFrom<"get_user_verification_status">;

const LOOK_AGAIN_MS = 10_000;

/** The link may be opened on another device, so a visible page keeps asking until it has been. */
export function useVerification(userId: string | undefined): UseQueryResult<Status> {
  return useQuery({
    queryKey: ["verification", userId],
    enabled: userId !== undefined,
    queryFn() {
      const user_id_param = userId as string;
      const call: Call<Status> = (client) =>
        client.rpc("get_user_verification_status", { user_id_param }).single();
      return askAs({ ...device, userId: user_id_param }, call);
    },
    networkMode: "always",
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state }) => !state.data?.email_verified && LOOK_AGAIN_MS,
  });
}

export function resendVerification(userId: string): Promise<unknown> {
  return askAs({ ...device, userId }, (client) => client.rpc("resend_verification"));
}

/** Gives "verified", "wrong", "locked" or "expired". */
export function verifyEmailByCode(userId: string, code: string): Promise<string> {
  return askAs({ ...device, userId }, (client) => client.rpc("verify_email_code", { code }));
}
