import { expect, test } from "vitest";
import { apiClient } from "../support/people.ts";
import { newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";

const ID = "00000000-0000-4000-8000-000000000000";

test("only those who manage lists can count one", async () => {
  const { staff, captain } = await newCanvass([]);
  const status = async (api) => (await api.rpc("count_list", { filter: { any: [] } })).status;
  const callers = [staff.api, captain.api, await apiClient(staff.campaign)];
  expect(await Promise.all(callers.map(status))).toEqual([200, 403, 401]);
});

test("a filter that is unknown, malformed or too large is refused with its cause", async () => {
  const { staff } = await newCanvass([]);
  const deep = Array.from({ length: 100 }).reduce((inner) => ({ not: inner }), { all: [] });
  for (const [filter, cause] of [
    [{ shoe_size: [9] }, "cannot be filtered by “shoe_size”"],
    [{ all: [{ party: ["Whig"] }] }, "“party” takes"],
    [{ born: { from: "1981" } }, "“born” takes"],
    [{ born: { since: 1981 } }, "“born” takes"],
    [{ voted_in: "2023-02-29" }, "“voted_in” takes"],
    [{ voted_in: "x'); drop table" }, "“voted_in” takes"],
    [
      {
        area: [
          [1, 2],
          [3, 4],
        ],
      },
      "“area” takes",
    ],
    [{ party: [], county: [] }, "one key"],
    [[], "one key"],
    [{ any: {} }, "list of filters"],
    [{ in_list: ID }, "has been deleted"],
    [deep, "at most 100 parts"],
    [{ any: Array(100).fill({ all: [] }) }, "at most 100 parts"],
    [{ enough: { at_least: 0, of: [] } }, "cannot be filtered by “enough”"],
    [{ town: ["x".repeat(100_000)] }, "at most 100,000 characters"],
  ]) {
    await expect(rpc(staff, "count_list", { filter })).rejects.toThrow(cause);
  }
});
