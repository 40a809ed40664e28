import { tidyLine } from "#domain/formats/text.ts";
import { type Checked, check } from "#domain/forms/form.ts";
import { isSameDoor } from "./address-key.ts";
import { type DoorAddress, doorLine, type TurfDoor, wholeAddressSchema } from "./door.ts";

/** An address that is being typed. A draft of 0.1.0 has no `seen`. */
export type DoorDraft = DoorAddress & {
  /** What the form opened with, and the added door that it corrects, if any. */
  seen?: { address: DoorAddress; door?: TurfDoor };
};

function addressOf(from: DoorAddress): DoorAddress {
  return {
    house_number: tidyLine(from.house_number),
    street: tidyLine(from.street),
    unit: tidyLine(from.unit),
    city: tidyLine(from.city),
    zip_code: tidyLine(from.zip_code),
  };
}

/** A new door is most often on the street that one is standing in. */
export function openNewDoor(neighbor: DoorAddress | undefined): DoorDraft {
  const { street = "", city = "", zip_code = "" } = neighbor ?? {};
  const address = { house_number: "", street, unit: "", city, zip_code };
  return { ...address, seen: { address } };
}

export function openAddedDoor(door: TurfDoor): DoorDraft {
  const address = addressOf(door);
  return { ...address, seen: { address, door } };
}

export function isDoorChanged(draft: DoorDraft): boolean {
  const opened = draft.seen && addressOf(draft.seen.address);
  return JSON.stringify(addressOf(draft)) !== JSON.stringify(opened);
}

/** The other door of the walk that has this address. */
export function findTwin(draft: DoorDraft, doors: TurfDoor[]): TurfDoor | undefined {
  return doors.find(
    (door) => door.id !== draft.seen?.door?.id && isSameDoor(door, addressOf(draft)),
  );
}

/** A correction may join a listed door, but two additions of one address could not be told apart. */
export function checkDoorDraft(
  draft: DoorDraft,
  twin?: TurfDoor,
): Checked<DoorAddress, DoorAddress> {
  if (draft.seen?.door && twin?.position === null) {
    return { ok: false, errors: { house_number: `${doorLine(twin)} has been added already.` } };
  }
  return check(wholeAddressSchema, addressOf(draft));
}
