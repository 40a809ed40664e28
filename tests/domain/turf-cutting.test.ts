import fc from "fast-check";
import { expect, test } from "vitest";
import { cutTurfs } from "#domain/doors/cut-turfs.ts";
import { doorLine } from "#domain/doors/door.ts";
import { inRouteOrder, likelyTravel, routeMetres } from "#domain/doors/route.ts";
import { formatMiles } from "#domain/doors/route-words.ts";
import { doorAt, knownRoutes } from "../support/known-routes.ts";

const NOWHERE = { longitude: null, latitude: null };

/** Odd numbers on the north side. */
function street(name, houses, { east = 0, north = 0, ...fields } = {}) {
  return Array.from({ length: houses }, (_, index) =>
    doorAt(east + 15 * index, north + 30 * (index % 2), {
      street: name,
      house_number: String(100 + index),
      ...fields,
    }),
  );
}

const building = (units, fields = {}) =>
  units.map((unit) => doorAt(0, 0, { street: "Elm St", house_number: "90", unit, ...fields }));

const anyTown = fc
  .array(
    fc.record({
      houses: fc.integer({ min: 1, max: 60 }),
      units: fc.oneof(fc.constant(0), fc.nat(90)),
      east: fc.nat(3000),
      north: fc.nat(3000),
      isLocated: fc.boolean(),
    }),
    { minLength: 1, maxLength: 25, size: "max" },
  )
  .map((streets) =>
    streets.flatMap(({ houses, units, isLocated, ...corner }, index) => {
      const fields = { street: `Street ${index}`, ...(isLocated ? {} : NOWHERE) };
      const flats = building(Array.from(Array(units).keys(), String), fields);
      return [...street(fields.street, houses, { ...corner, ...fields }), ...flats];
    }),
  );

test("any town is cut with every door in one turf, each within 15% of the size where that can be", () => {
  const property = fc.property(anyTown, fc.integer({ min: 10, max: 120 }), (doors, size) => {
    const turfs = cutTurfs(doors, size);
    const ordered = turfs.flatMap((turf) => inRouteOrder(turf, "walking"));
    expect([ordered.length, new Set(ordered).size]).toEqual([doors.length, doors.length]);
    if (doors.length < 4 * size) return;
    for (const turf of turfs) expect(Math.abs(turf.length - size)).toBeLessThanOrEqual(0.15 * size);
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
});

test("four hamlets become four turfs, though their streets' names are mixed", () => {
  const corners = [0, 1, 2, 3].map((n) => ({ east: 5000 * (n % 2), north: 5000 * (n >> 1) }));
  const doors = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((n) => street(`Street ${n}`, 20, corners[n % 4]));
  const names = cutTurfs(doors, 40).map((turf) => [...new Set(turf.map((door) => door.street))]);
  expect(names.map((pair) => pair.sort().join()).sort()).toEqual(
    [0, 1, 2, 3].map((n) => `Street ${n},Street ${n + 4}`),
  );
});

test("a building is not split when a turf can hold it", () => {
  const units = building(Array.from(Array(20).keys(), String), { house_number: "115" });
  const turfs = cutTurfs([...street("Elm St", 15), ...units, ...street("Oak St", 65)], 50);
  expect(turfs.filter((turf) => turf.some(({ unit }) => unit))).toHaveLength(1);
});

test("a walk goes up one side and back down the other, with or without positions", () => {
  for (const fields of [{}, NOWHERE]) {
    const walk = inRouteOrder(street("Elm St", 6, fields).reverse(), "walking");
    const numbers = walk.map(({ house_number }) => house_number).join(" ");
    expect([
      "100 102 104 105 103 101",
      "101 103 105 104 102 100",
      "104 102 100 101 103 105",
      "105 103 101 100 102 104",
    ]).toContain(numbers);
  }
});

test("a building is one stop, with unit 2 before unit 10", () => {
  for (const travel of ["walking", "driving"]) {
    const [ten, two, lettered] = building(["10", "2", "2B"]);
    const order = inRouteOrder([ten, ...street("Elm St", 4), lettered, two], travel).map(doorLine);
    expect(order.join()).toContain("90 Elm St #2,90 Elm St #2B,90 Elm St #10");
  }
});

test("streets are walked by nearness, and those that are not on the map come last", () => {
  const doors = [
    ...street("Ash St", 4, NOWHERE),
    ...street("Birch St", 4),
    ...street("Cedar St", 4, { north: 400 }),
    ...street("Dogwood St", 4, { north: 200 }),
  ];
  const names = [...new Set(inRouteOrder(doors, "walking").map((door) => door.street))];
  expect([names[1], names[3]]).toEqual(["Dogwood St", "Ash St"]);
});

test("a door with no position is walked beside its neighbours", () => {
  const doors = [...street("Elm St", 6), ...street("Oak St", 6, { north: 200 })];
  const numbers = (list) => inRouteOrder(list, "walking").map(doorLine).join();
  expect(numbers(doors.with(2, { ...doors[2], ...NOWHERE }))).toMatch(
    /10[04] Elm St,102 Elm St,10[04]/,
  );
});

test("driving order is within 5% of the optimum on shuffled grids and rings", () => {
  for (const { doors, shortest } of knownRoutes(10)) {
    expect(routeMetres(doors) / shortest).toBeGreaterThan(2);
    expect(routeMetres(inRouteOrder(doors, "driving")) / shortest).toBeLessThan(1.05);
  }
});

test("farms are driven, a street is walked, and the distance is in miles", () => {
  expect(likelyTravel(knownRoutes(1)[0].doors)).toBe("driving");
  expect(likelyTravel(street("Elm St", 20))).toBe("walking");
  expect(formatMiles(routeMetres([doorAt(0, 0), doorAt(0, 0, NOWHERE), doorAt(2414, 0)]))).toBe(
    "1.5 mi",
  );
});
