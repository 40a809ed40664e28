import type { UseQueryResult } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import type { Group } from "#domain/volunteers/groups.ts";
import {
  type SecondLook,
  type SecondLooks,
  secondLooksSchema,
} from "#domain/volunteers/second-look.ts";
import { type Volunteers, volunteersSchema } from "#domain/volunteers/volunteer.ts";
import { ROWS_PER_PAGE } from "#ui/pager.tsx";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of each query here. */
export const VOLUNTEERS = "volunteer-groups";
export const SECOND_LOOKS = "second-looks";

const rowsOn = (page: number) => ({ skip: page * ROWS_PER_PAGE, take: ROWS_PER_PAGE });

export function useVolunteers(group: Group, page: number): UseQueryResult<Volunteers> {
  return useServerQuery(
    [VOLUNTEERS, group, page],
    parsed(volunteersSchema, (client) =>
      client.rpc("list_volunteers", { of_group: group, ...rowsOn(page) }),
    ),
  );
}

export function useSecondLooks(page: number): UseQueryResult<SecondLooks> {
  return useServerQuery(
    [SECOND_LOOKS, page],
    parsed(secondLooksSchema, (client) => client.rpc("list_second_looks", rowsOn(page))),
  );
}

export function markSecondLook(look: SecondLook, isLookedAt: boolean): Call<unknown> {
  return (client) =>
    client.rpc("mark_second_look", {
      target_user_id: look.volunteer_id,
      of_day: look.day,
      of_kind: look.kind,
      seen: isLookedAt ? look.extent : undefined,
    });
}
