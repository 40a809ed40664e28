import { expect, test } from "vitest";
import { describeCriteria, EVERYONE } from "#domain/doors/round.ts";
import { describeRoute } from "#domain/doors/route-words.ts";
import { doorsWithin, outlineOf, planTurf, readTurfSize } from "#domain/doors/turf-plan.ts";

/** A door so many thousandths of a degree east and north of a spot in Ames. */
function doorAt(east: number, north: number) {
  const address = {
    house_number: String(100 + 2 * east),
    street: `Street ${north}`,
    unit: "",
    city: "Ames",
    zip_code: "",
  };
  return { ...address, longitude: -93.6 + east / 1000, latitude: 42 + north / 1000 };
}

const cornerAt = (east, north) => [doorAt(east, north).longitude, doorAt(east, north).latitude];

const UNMAPPED = { ...doorAt(9, 9), longitude: null, latitude: null };

test("a drawn shape takes the doors inside it, and none in its notch", () => {
  const [inside, inNotch] = [doorAt(1, 1), doorAt(3, 3)];
  const ell = [
    [0, 0],
    [4, 0],
    [4, 2],
    [2, 2],
    [2, 4],
    [0, 4],
  ].map(([east, north]) => cornerAt(east, north));
  expect(doorsWithin([inside, inNotch, UNMAPPED], ell)).toEqual([inside]);
});

test("an outline holds its doors and not the next street's, even for one house or a straight street", () => {
  for (const doors of [[doorAt(0, 0)], [doorAt(0, 0), doorAt(0, 0), doorAt(1, 0), doorAt(2, 0)]]) {
    expect(doorsWithin([...doors, doorAt(1, 1)], outlineOf([...doors, UNMAPPED]))).toEqual(doors);
  }
  expect(outlineOf([UNMAPPED])).toEqual([]);
});

test("farms are driven unless the captain says otherwise, and a distance says what it leaves out", () => {
  const farms = [doorAt(0, 0), doorAt(0, 20), doorAt(0, 10)];
  const words = (doors, choice) => {
    const plan = planTurf(doors, choice);
    return describeRoute(plan, plan.doors);
  };
  expect(words(farms, "either")).toBe("Driving · 1.4 mi in straight lines · about 15 min");
  expect(words([...farms, UNMAPPED], "walking")).toBe(
    "Walking · 1.4 mi in straight lines, less 1 door not on the map · about 45 min",
  );
});

test("a size is a whole number from 5 to 300", () => {
  expect([" 5 ", "300"].map(readTurfSize)).toEqual([5, 300]);
  expect(["", "4", "301", "40.5", "4e1", "forty"].map(readTurfSize)).toEqual(Array(6).fill(null));
});

test("a round says whom it is for", () => {
  expect(describeCriteria({ ...EVERYONE, support: ["none", "3"], tags: ["farm"] })).toBe(
    "Support: Undecided or Not asked yet. Tag: farm.",
  );
});
