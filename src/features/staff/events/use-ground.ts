import { can } from "#domain/accounts/permissions.ts";
import { naturally } from "#domain/formats/text.ts";
import type { Mention } from "#domain/people/mention.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { usePhoneQuery, useProfile, useWorkspace } from "#workspace/workspace.ts";

/** Who is planning, and where they may. */
export type Ground = {
  organizer: Mention;
  isEverywhere: boolean;
  own: Precinct[];
  all: Precinct[];
};

/** Undefined until the phone has been read. */
export function useGround(): Ground | undefined {
  const { userId, email } = useWorkspace().session;
  const profile = useProfile();
  const precincts = usePhoneQuery((db) => db.precincts.toArray());
  if (!profile || !precincts) return undefined;
  const all = precincts.toSorted((a, b) => naturally(precinctLabel(a), precinctLabel(b)));
  const name = `${profile.first_name ?? ""} ${profile.last_name ?? ""}`.trim() || email;
  return {
    organizer: { id: userId, name },
    isEverywhere: can(profile, "events.organize"),
    own: all.filter((precinct) => can(profile, "events.organize", precinct)),
    all,
  };
}

/** The precinct among whose people an organizer looks for an account. */
export function precinctToSearch(ground: Ground, eventsOwn: string | null): string | null {
  const own = ground.own.find(({ id }) => id === eventsOwn);
  return own?.id ?? (ground.isEverywhere ? null : (ground.own[0]?.id ?? null));
}
