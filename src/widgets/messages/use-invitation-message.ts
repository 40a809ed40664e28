import { invitationWording, networkWording } from "#campaign/invitation-wording.ts";
import { tidy } from "#domain/formats/text.ts";
import { type InviteMode, invitationMessageSchema } from "#domain/messages/invitation.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { useActivist } from "#workspace/workspace.ts";

export type InvitationMessage = {
  /** What the field shows, and what is sent. */
  text: string;
  checked: string | undefined;
  error: string | undefined;
};

/** `typed` is null until the person has changed the campaign's wording. */
export function useInvitationMessage(
  mode: InviteMode,
  precinct: Precinct | undefined,
  typed: string | null,
): InvitationMessage {
  const code = useActivist()?.referral_code;
  const joinLink = `${location.origin}/auth${code ? `?ref=${code}` : ""}`;
  const usual = precinct
    ? invitationWording(precinctLabel(precinct), joinLink)
    : networkWording[mode];
  const text = typed ?? usual;
  const { data, error } = invitationMessageSchema.safeParse(tidy(text));
  return { text, checked: data, error: error?.issues[0]?.message };
}
