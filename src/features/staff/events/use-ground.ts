import { can } from "#domain/accounts/permissions.ts";
import { naturally } from "#domain/formats/text.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { usePhoneQuery, useProfile } from "#workspace/workspace.ts";

/** Where someone may plan events. */
export type Ground = { isEverywhere: boolean; own: Precinct[]; all: Precinct[] };

/** Undefined until the phone has been read. */
export function useGround(): Ground | undefined {
  const profile = useProfile();
  const precincts = usePhoneQuery((db) => db.precincts.toArray());
  if (!profile || !precincts) return undefined;
  const all = precincts.toSorted((a, b) => naturally(precinctLabel(a), precinctLabel(b)));
  return {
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
