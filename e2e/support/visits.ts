import { randomUUID } from "node:crypto";

/** The mutations, for `sync_push`, that add a door and record a visit to it. */
export function visitToNewDoor(door: object, visit: object): object[] {
  const id = randomUUID();
  const steps = {
    "door.add": { id, street: "Quince Ln", unit: "", zip_code: "", ...door },
    "visit.record": { id: randomUUID(), turf_door_id: id, ...visit },
  };
  return Object.entries(steps).map(([name, input]) => {
    return { id: randomUUID(), name, version: 1, input, age_ms: 0, after: [] };
  });
}
