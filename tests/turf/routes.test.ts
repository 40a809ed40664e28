import { expect, test } from "vitest";
import { MOST_POINTS_IN_A_LINE } from "#domain/doors/route-line.ts";
import { homesOf, newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";

const ROUTE = { route_metres: 850, route_line: [-9361700, 4203200, 500, 0, 0, -400] };
const NO_ROUTE = { route_metres: null, route_line: null };

test("a route reaches the board and its own turf's phone, and leaves the phone with the turf", async () => {
  const { captain, inRound, board, doorIds, phoneFor } = await newCanvass(homesOf("Ada", "Bo"));
  const plans = [ROUTE, NO_ROUTE].map((route, at) => ({
    ...route,
    travel: "walking",
    door_ids: [doorIds[at]],
  }));
  await rpc(captain, "cut_turfs", { ...inRound, plans });
  const { turfs } = await board();
  expect(turfs).toMatchObject([ROUTE, NO_ROUTE]);

  const [routed, plain] = turfs.map(({ id }) => ({ target_turf_id: id }));
  const [holder, other] = [await phoneFor(routed), await phoneFor(plain)];
  expect(await holder.phone.db.turfs.toArray()).toMatchObject([ROUTE]);
  expect(await other.phone.db.turfs.toArray()).toMatchObject([NO_ROUTE]);

  await rpc(captain, "unassign_turf", { ...routed, target_user_id: holder.owner.id });
  await holder.phone.sync();
  expect(await holder.phone.db.turfs.toArray()).toEqual([]);
});

test("a route that is malformed or too long cuts nothing, and one at the limit is taken", async () => {
  const { captain, inRound, board, doorIds } = await newCanvass(homesOf("Ada"));
  const cut = (changes) => {
    const plans = [{ travel: "driving", door_ids: doorIds, ...ROUTE, ...changes }];
    return rpc(captain, "cut_turfs", { ...inRound, plans });
  };
  const longest = Array(2 * MOST_POINTS_IN_A_LINE).fill(-1);
  const refusals: Array<[object, RegExp]> = [
    [{ route_metres: -1 }, /whole number of meters/],
    [{ route_metres: 1e7 }, /whole number of meters/],
    [{ route_metres: null }, /whole number of meters/],
    [{ route_line: null }, /from 1 to 2,000 points/],
    [{ route_line: "[1, 2]" }, /from 1 to 2,000 points/],
    [{ route_line: [...longest, 1, 1] }, /from 1 to 2,000 points/],
    [{ route_line: [1, 2, 3] }, /pairs of whole numbers/],
    [{ route_line: [1, 2.5] }, /pairs of whole numbers/],
    [{ route_line: [1, null] }, /pairs of whole numbers/],
    [{ route_line: [[1], [2]] }, /pairs of whole numbers/],
    [{ route_line: [0, 8e6, 0, 8e6] }, /leaves the map/],
  ];
  for (const [changes, message] of refusals) await expect(cut(changes)).rejects.toThrow(message);
  expect((await board()).turfs).toEqual([]);

  await cut({ route_line: longest });
  expect((await board()).turfs[0].route_line).toEqual(longest);
});
