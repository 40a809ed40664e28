import type { ComponentProps } from "react";
import { useCan } from "#workspace/use-can.ts";
import { PersonLink } from "./person-link.tsx";

/** A member's name beside their work. They may live outside an organizer's counties, so only staff get the link. */
export function ColleagueLink({ id, children }: ComponentProps<typeof PersonLink>) {
  return <PersonLink id={useCan("people.read") ? id : null}>{children}</PersonLink>;
}
