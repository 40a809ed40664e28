import {
  can,
  canOnOwnGround,
  countiesWith,
  type Permission,
} from "#domain/accounts/permissions.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { useProfile } from "./workspace.ts";

/** With no precinct, it asks about the whole campaign. Undefined until their profile is read. */
export function useCan(permission: Permission, precinct?: Precinct | null): boolean | undefined {
  const profile = useProfile();
  return profile && can(profile, permission, precinct ?? undefined);
}

/** For a control that an organizer has too, within their counties. */
export function useCanOnOwnGround(permission: Permission): boolean | undefined {
  const profile = useProfile();
  return profile && canOnOwnGround(profile, permission);
}

/** An organizer's counties, or null for staff. None until their profile is read. */
export function useOwnCounties(): string[] | null {
  return countiesWith(useProfile(), "command_center.open");
}
