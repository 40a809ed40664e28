import { useQuery } from "@tanstack/react-query";
import { askAs } from "#backend/calls.ts";
import { device } from "#backend/device.ts";
import type { Profile } from "#domain/accounts/profile.ts";

type Newcomer = Pick<Profile, "id" | "first_name" | "email" | "email_verified_at">;

/** Read again on verification, which can happen on this page. */
export function useNewcomer(
  signedInId: string | undefined,
  isVerified: boolean,
): Newcomer | undefined {
  const userId = signedInId as string;
  const { data } = useQuery<Newcomer>({
    queryKey: ["profiles", userId, "newcomer", isVerified],
    enabled: signedInId !== undefined,
    placeholderData: (earlier) => (earlier?.id === userId ? earlier : undefined),
    queryFn: () =>
      askAs<Newcomer>({ ...device, userId }, (client) =>
        client
          .from("profiles")
          .select("id:user_id, first_name, email, email_verified_at")
          .eq("user_id", userId)
          .single(),
      ),
  });
  return data;
}
