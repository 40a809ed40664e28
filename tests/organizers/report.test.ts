import { beforeAll, expect, test } from "vitest";
import { CUTS } from "#domain/report/report.ts";
import { firstNames, type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { addCall } from "../support/past-calls.ts";
import { newSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let counties: TwoCounties;

beforeAll(async () => {
  counties = await twoCounties();
  const { staff, organizer, neighbor, own, other, query } = counties;
  const talk = { result: "canvassed", support: 1 };
  await addCall(staff.campaign, [own.voters.Ada.id], { ...talk, called_by: organizer.id });
  await addCall(staff.campaign, [other.voters.Zed.id], { ...talk, called_by: neighbor.id });
  await query("select public.fold_tallies(60000)");
});

const cut = (scope: object, by: string) => rpc(counties.organizer, "get_report_cut", { scope, by });

test("no cut, list or choice of an organizer's names anything outside their county", async () => {
  const { organizer, neighbor, own, other } = counties;
  const cuts = await Promise.all(CUTS.map((by) => cut({}, by)));
  for (const { total } of cuts) expect(total).toMatchObject({ calls: 1, supporters: 1 });
  const shown = JSON.stringify([cuts, await rpc(organizer, "get_list_choices")]);
  expect(shown).toContain(own.precinctId);
  for (const word of [other.county, other.precinctId, neighbor.id])
    expect(shown).not.toContain(word);
  expect(await firstNames(organizer, { figure: { measure: "calls" } })).toEqual(["Ada"]);
});

test("a scope outside their county answers as one that does not exist", async () => {
  const { neighbor, other } = counties;
  for (const [key, value] of Object.entries({
    county: other.county,
    precinct_id: other.precinctId,
    organizer_id: neighbor.id,
    volunteer_id: neighbor.id,
  })) {
    for (const by of ["county", "precinct", "organizer", "volunteer"]) {
      expect(await cut({ [key]: value }, by)).toEqual(
        await cut({ [key]: crypto.randomUUID() }, by),
      );
    }
  }
});

test("a supporter is refused, and a bad scope is told what is wrong", async () => {
  await expect(rpc(await newSupporter(), "get_report")).rejects.toMatchObject({ code: "PT403" });
  await expect(cut({}, "zip")).rejects.toThrow("cut by county");
  await expect(cut({ from: "2026-02-30" }, "list")).rejects.toThrow("shape");
  await expect(cut({ from: "2026-03-02", to: "2026-03-01" }, "list")).rejects.toThrow(
    "before the first",
  );
  await expect(cut({ list_id: "7" }, "list")).rejects.toThrow("“list_id” takes an id");
});
