import { standingSchema } from "#domain/events/launch.ts";
import { launchBoardSchema } from "#domain/events/launch-board.ts";
import type { Campaign } from "./campaign.ts";
import { newSupporter, newVerifiedSupporter, type Supporter } from "./people.ts";
import { homesOf, newCanvass } from "./rounds.ts";
import { hoursFromNow, plannedEvent } from "./shifts.ts";
import { rpc } from "./staff-calls.ts";

/** A clock on which it is about noon, so that no test meets midnight. */
export function noonZone() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

/** A launch under way, with turfs of two doors each. Its host manages no turf. */
export async function newLaunch(turfCount = 2, given?: Campaign) {
  const canvass = await newCanvass(homesOf(...Array(2 * turfCount).fill("Ada")), given);
  const { captain, doorIds, precinctId } = canvass;
  const { campaign } = captain;
  const plans = Array.from({ length: turfCount }, (_, at) => ({
    travel: "walking",
    door_ids: doorIds.slice(2 * at, 2 * at + 2),
  }));
  await rpc(captain, "cut_turfs", { ...canvass.inRound, plans });
  const turfIds = (await canvass.board()).turfs.map(({ id }) => id);

  const host = await newVerifiedSupporter(campaign);
  const plan = (hours: number) =>
    plannedEvent(campaign, {
      precinct_id: precinctId,
      hosts: [host],
      shifts: [{ starts_at: hoursFromNow(hours), capacity: 1 }],
      details: { time_zone: noonZone() },
    });
  const event = await plan(-0.25);
  const run = (name: string, rest = {}, who = host) =>
    rpc(who, name, { target_event_id: event.id, ...rest });
  await run("tie_turfs", { turf_ids: turfIds }, captain);
  const board = async () => launchBoardSchema.parse(await run("get_launch_board"));
  const { code } = await board();

  const join = async (who: Supporter, wish = "turf", rest = {}) =>
    standingSchema.nullable().parse(await rpc(who, "join_launch", { code, wish, ...rest }));

  /** An unverified account for whom the host has vouched. */
  async function vouched(given?: Supporter, rest = {}) {
    const walkIn = given ?? (await newSupporter(campaign));
    const { pass } = await join(walkIn, "look");
    await run("vouch_at_launch", { target_user_id: walkIn.id, pass, ...rest });
    return walkIn;
  }

  const roster = () =>
    campaign.query(
      "select user_id, guest_id, status, attendance from private.rsvps where shift_id = $1",
      [event.shiftId],
    );

  return {
    ...canvass,
    campaign,
    host,
    event,
    turfIds,
    code,
    plan,
    run,
    board,
    join,
    vouched,
    roster,
  };
}

export function markVerified({ campaign, id }: Supporter) {
  return campaign.query("update public.profiles set email_verified = true where user_id = $1", [
    id,
  ]);
}
