import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { z } from "zod";
import { type Ask, type Call, parsed, type RowFrom } from "#backend/calls.ts";
import { SHEETS_AT_A_TIME, type TurfSheet, turfSheetSchema } from "#domain/doors/walk-sheet.ts";
import { type LaunchBoard, launchBoardSchema } from "#domain/events/launch-board.ts";
import { useAsk, useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const LAUNCH = "launch";

const WHILE_OPEN_MS = 5000;
const OTHERWISE_MS = 30_000;

/** It keeps up while it is in view, and quickly while people may be standing in line. */
export function useLaunchBoard(target_event_id: string): UseQueryResult<LaunchBoard> {
  const ask = useAsk();
  const call = parsed(launchBoardSchema, (client) =>
    client.rpc("get_launch_board", { target_event_id }),
  );
  return useQuery({
    queryKey: [LAUNCH, "board", target_event_id],
    queryFn: () => ask(call),
    networkMode: "always",
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state: { data } }) =>
      data?.launch.state === "open" ? WHILE_OPEN_MS : OTHERWISE_MS,
  });
}

const choicesSchema = z.object({
  rounds: z.array(z.object({ id: z.string(), name: z.string() })),
  round_id: z.string().nullable(),
  turfs: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      doors: z.number(),
      knocked: z.number(),
      is_held: z.boolean(),
      is_elsewhere: z.boolean(),
    }),
  ),
});

export type TurfChoices = z.infer<typeof choicesSchema>;

/** With no round, the latest. */
export function useTurfChoices(
  target_event_id: string,
  target_round_id: string | undefined,
): UseQueryResult<TurfChoices> {
  return useServerQuery(
    [LAUNCH, "choices", target_event_id, target_round_id],
    parsed(choicesSchema, (client) =>
      client.rpc("get_turfs_to_tie", { target_event_id, target_round_id }),
    ),
  );
}

export function useLaterLaunches(
  target_event_id: string,
): UseQueryResult<Array<RowFrom<"get_later_launches">>> {
  return useServerQuery([LAUNCH, "later", target_event_id], (client) =>
    client.rpc("get_later_launches", { target_event_id }),
  );
}

export function tieTurfs(target_event_id: string, turf_ids: string[]): Call<unknown> {
  return (client) => client.rpc("tie_turfs", { target_event_id, turf_ids });
}

export function untieTurf(target_event_id: string, target_turf_id: string): Call<unknown> {
  return (client) => client.rpc("untie_turf", { target_event_id, target_turf_id });
}

export function setLaunch(
  target_event_id: string,
  change: { in_pairs?: boolean; closed?: boolean },
): Call<unknown> {
  return (client) => client.rpc("set_launch", { target_event_id, ...change });
}

export function openEarly(target_event_id: string): Call<unknown> {
  return (client) => client.rpc("open_launch_early", { target_event_id });
}

export function replaceCode(target_event_id: string): Call<unknown> {
  return (client) => client.rpc("replace_launch_code", { target_event_id });
}

type Vouch = { target_user_id: string; pass: number; target_guest_id: string | undefined };

/** Gives the name of the turf that they got. */
export function vouch(target_event_id: string, given: Vouch): Call<string> {
  return (client) => client.rpc("vouch_at_launch", { target_event_id, ...given });
}

export type Taker = { on_paper: boolean } & ({ id: string } | { name: string; phone: string });

export function giveTurf(
  target_event_id: string,
  target_turf_id: string,
  taker: Taker,
): Call<unknown> {
  return (client) => client.rpc("give_launch_turf", { target_event_id, target_turf_id, taker });
}

export function markOuting(
  target_event_id: string,
  outing_id: string,
  change: "back" | "out" | "off",
): Call<unknown> {
  return (client) => client.rpc("mark_outing", { target_event_id, outing_id, change });
}

export type Onward = { way: "again" | "later" | "cut"; later_event_id?: string };

export function handOn(target_event_id: string, turf_ids: string[], onward: Onward): Call<unknown> {
  return (client) => client.rpc("hand_on_turfs", { target_event_id, turf_ids, ...onward });
}

/** An action and not a query, because the server logs each printing. */
export async function printTurfs(
  ask: Ask,
  target_event_id: string,
  ids: string[],
  onProgress: (part: number) => void,
): Promise<TurfSheet[]> {
  const sheets: TurfSheet[] = [];
  for (let first = 0; first < ids.length; first += SHEETS_AT_A_TIME) {
    const given = { target_event_id, turf_ids: ids.slice(first, first + SHEETS_AT_A_TIME) };
    const call = parsed(z.array(turfSheetSchema), (client) =>
      client.rpc("print_launch_turfs", given),
    );
    sheets.push(...(await ask(call)));
    onProgress(sheets.length / ids.length);
  }
  return sheets;
}
