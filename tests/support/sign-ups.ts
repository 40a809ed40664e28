import { type Campaign, sharedCampaign } from "./campaign.ts";
import { apiClient, serviceClient } from "./people.ts";

/** Signs up with any metadata at all, unchecked by the app's own rules. */
export async function signUpWith(
  metadata: object,
  given?: Campaign,
  email = `${crypto.randomUUID()}@example.com`,
) {
  const campaign = given ?? (await sharedCampaign());
  const credentials = { email, password: "long enough" };
  const { auth } = await apiClient(campaign);
  const { data, error } = await auth.signUp({ ...credentials, options: { data: metadata } });
  if (error) throw error;

  const api = await apiClient(campaign, data.session.access_token);
  const own = async (table) =>
    (await api.from(table).select().eq("user_id", data.user.id).single()).data;
  return {
    id: data.user.id,
    campaign,
    credentials,
    api,
    refreshToken: data.session.refresh_token,
    profile: () => own("profiles"),
    activist: () => own("activists"),
  };
}

export async function newStaffCode(campaign: Campaign): Promise<string> {
  const service = await serviceClient(campaign);
  const { data } = await service.rpc("create_invitation_code", { invited_role: "staff" }).single();
  return data.code;
}

/** What each message of a kind that waits for them holds, oldest first. */
export async function queuedFor({ campaign, credentials }, kind: string) {
  const rows = await campaign.query(
    "select data from private.messages where recipient = $1 and kind = $2 order by created_at",
    [credentials.email, kind],
  );
  return rows.map(({ data }) => data);
}
