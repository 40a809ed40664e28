import type { PushedMutation } from "#domain/sync/protocol.ts";
import { TURFS } from "./cast.ts";

// What the server should hold, worked out from the mutations in the order of their commits.
// It shares no code with the engine or the SQL.

export type ModelContact = {
  owner: string | null;
  precinct: string | null;
  isPersonal: boolean;
  isShared: boolean;
  text: { contact_name: string; relationship: string | null; notes: string | null };
  /** Rows that hang on it, each of which a mutation applied twice would double. */
  consents: number;
  outreach: number;
  links: number;
};

export type Model = {
  applied: Set<string>;
  contacts: Map<string, ModelContact>;
  doors: Map<string, { turf: string | null; addedBy: string | null }>;
  visits: Map<string, { door: string; by: string; isHeld: boolean }>;
  /** How often each mutation was applied. */
  tally: Map<string, number>;
  /** Each is a person's id and a precinct's, or a turf's: see `right`. */
  rights: Set<string>;
  deactivated: Set<string>;
  /** The words of invitations that were applied again after a restore, and so must not be sent. */
  replayedMessages: Set<string>;
};

/** For three tables, the rows that someone may see, with the fields that the model follows. */
export type View = Record<"supporter_contacts" | "turf_doors" | "visits", Map<string, object>>;

/** The fields of all inputs that the model reads. */
type Input = Partial<ModelContact["text"]> & {
  id: string;
  contact_id: string;
  contact_ids: string[];
  contact: Input;
  contacts: Input[];
  precinct_id?: string | null;
  turf_id: string | null;
  turf_door_id: string;
  is_personal?: boolean;
  is_shared_with_captain?: boolean;
  consents?: unknown[];
  changes: Partial<ModelContact["text"]>;
  seen: Partial<ModelContact["text"]>;
};

export const right = (person: string, place: string | null) => `${person} ${place}`;

export function firstModel(): Model {
  const doors = TURFS.flatMap(({ id, doors }) => doors.map((door) => ({ door, turf: id })));
  return {
    applied: new Set(),
    contacts: new Map(),
    doors: new Map(doors.map(({ door, turf }) => [door, { turf, addedBy: null }])),
    visits: new Map(),
    tally: new Map(),
    rights: new Set(),
    deactivated: new Set(),
    replayedMessages: new Set(),
  };
}

function addContact({ contacts }: Model, owner: string, input: Input): void {
  const { contact_name = "", relationship = null, notes = null } = input;
  contacts.set(input.id, {
    owner,
    precinct: input.precinct_id ?? null,
    isPersonal: input.is_personal ?? false,
    isShared: input.is_shared_with_captain ?? false,
    text: { contact_name, relationship, notes },
    consents: input.consents?.length ?? 0,
    outreach: 0,
    links: 0,
  });
}

const MEANWHILE = "\n\nWritten meanwhile on another device: ";

/** What was typed, and then each text that its writer had not seen. */
function bothNotes(typed: string, stored: string | null, seen?: string | null): string {
  const known = [typed, ...(seen?.split(MEANWHILE) ?? [])];
  const unseen = stored?.split(MEANWHILE).filter((text) => !known.includes(text)) ?? [];
  return [typed, ...unseen].join(MEANWHILE);
}

function changeContact(contact: ModelContact, name: string, input: Input): void {
  if (name === "contact.edit" || name === "contact.profile") {
    const { changes, seen } = input;
    const { notes: stored } = contact.text;
    Object.assign(contact.text, changes);
    if (changes.notes) contact.text.notes = bothNotes(changes.notes, stored, seen.notes);
    contact.consents += input.consents?.length ?? 0;
  }
  if (name === "contact.share") contact.isShared = input.is_shared_with_captain ?? false;
  if (name === "contact.reach") contact.outreach++;
  if (name === "contact.link") contact.links++;
}

export function apply(model: Model, person: string, mutation: PushedMutation): void {
  const { contacts, visits, tally } = model;
  const { id, name, version } = mutation;
  const input = mutation.input as Input;
  model.applied.add(id);
  tally.set(name, (tally.get(name) ?? 0) + 1);

  switch (name) {
    case "contact.add":
      addContact(model, person, version === 1 ? input : input.contact);
      return;
    case "contact.import":
      for (const one of input.contacts)
        addContact(model, person, { ...input, ...one, is_personal: true });
      return;
    case "contact.delete":
    case "contact.undo":
    case "contact.undo_import":
      for (const named of input.contact_ids ?? [input.id]) {
        if (contacts.get(named)?.owner === person) contacts.delete(named);
      }
      return;
    case "door.add":
      model.doors.set(input.id, { turf: input.turf_id, addedBy: person });
      return;
    case "visit.record":
      visits.set(input.id, {
        door: input.turf_door_id,
        by: person,
        isHeld: model.deactivated.has(person),
      });
      return;
    case "visit.undo":
      visits.delete(input.id);
      return;
    default: {
      const contact = contacts.get(input.contact_id ?? input.id);
      if (contact) changeContact(contact, name, input);
    }
  }
}

export function deactivate(model: Model, person: string, heir: string | null): void {
  model.deactivated.add(person);
  for (const held of model.rights) if (held.startsWith(person)) model.rights.delete(held);
  for (const contact of model.contacts.values()) {
    if (contact.owner === person && !contact.isPersonal) contact.owner = heir;
  }
}

export function viewOf(model: Model, person: string): View {
  const view: View = { supporter_contacts: new Map(), turf_doors: new Map(), visits: new Map() };
  if (model.deactivated.has(person)) return view;

  for (const [id, { owner, precinct, isPersonal, isShared, text }] of model.contacts) {
    const isCaptain = model.rights.has(right(person, precinct)) && (!isPersonal || isShared);
    if (owner !== person && (!isCaptain || model.deactivated.has(owner ?? ""))) continue;
    const held_as = owner === person ? "owner" : "manager";
    view.supporter_contacts.set(id, { ...text, held_as, is_shared_with_captain: isShared });
  }
  for (const [id, { turf, addedBy }] of model.doors) {
    if (turf ? model.rights.has(right(person, turf)) : addedBy === person)
      view.turf_doors.set(id, {});
  }
  for (const [id, { door, by, isHeld }] of model.visits) {
    if (!isHeld && view.turf_doors.has(door)) view.visits.set(id, { is_mine: by === person });
  }
  return view;
}
