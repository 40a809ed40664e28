import { can, type Permission } from "#domain/accounts/permissions.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { useProfile } from "./workspace.ts";

/** With no precinct, it asks about the whole campaign. Undefined until their profile is read. */
export function useCan(permission: Permission, precinct?: Precinct | null): boolean | undefined {
  const profile = useProfile();
  return profile && can(profile, permission, precinct ?? undefined);
}
