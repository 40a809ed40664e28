import { newDice } from "#domain/doors/dice.ts";
import { type PlacedAddress, spotOf } from "#domain/doors/door.ts";
import { metresBetween } from "#domain/doors/stops.ts";
import { contains, type LonLat } from "#domain/geo/geometry.ts";
import { housesAlong } from "#operations/demo/sample-households.ts";
import type { Geography } from "../../cli/geo/geography.ts";

const DOWNTOWN_AMES: LonLat = [-93.617, 42.032];

const at = (door: PlacedAddress) => spotOf(door) as LonLat;

/** Made-up houses along Story County's real streets. */
export function storyCounty({ roads, places, counties }: Geography) {
  const streets = roads.flatMap(({ properties: { name, class: kind, only }, lines }) =>
    name && kind === "street" && !only ? lines.map((line) => ({ name, line })) : [],
  );
  const houses = housesAlong(streets, "Ames")
    .map((door) => ({ door, away: metresBetween(DOWNTOWN_AMES, at(door)) }))
    .sort((a, b) => a.away - b.away)
    .map(({ door }) => door);
  const county = counties.find(({ name }) => name === "Story")?.shape.rings ?? [];
  const isInTown = (door: PlacedAddress) =>
    places.some(({ shape }) => shape && contains(shape.rings, at(door)));

  return {
    /** Those nearest downtown, of which a list has this `share`. */
    ames(count: number, share = 1): PlacedAddress[] {
      const roll = newDice();
      return houses.filter(() => roll() < share).slice(0, count);
    },

    /** Drawn from all over the county, outside its towns. */
    farms(count: number): PlacedAddress[] {
      const roll = newDice();
      const farms = new Set<PlacedAddress>();
      while (farms.size < count) {
        const door = houses[Math.floor(roll() * houses.length)] as PlacedAddress;
        if (contains(county, at(door)) && !isInTown(door)) farms.add(door);
      }
      return [...farms];
    },
  };
}
