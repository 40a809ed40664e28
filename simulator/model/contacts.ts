import { type Change, type Input, isOvertaken, type Model, type ModelContact } from "./model.ts";

export function addContact(model: Model, owner: string | null, input: Partial<Input>): void {
  const { id = "", contact_name = "", relationship = null, notes = null, event_id = null } = input;
  const isAwaited = event_id !== null && !model.events.has(event_id);
  if (isAwaited) model.awaitedEvents.set(id, event_id);
  model.contacts.set(id, {
    owner,
    precinct: input.precinct_id ?? null,
    event: isAwaited ? null : event_id,
    landline: input.contact_phone_number ?? null,
    isPersonal: input.is_personal ?? false,
    isShared: input.is_shared_with_captain ?? false,
    text: { contact_name, relationship, notes },
    consents: input.consents?.length ?? 0,
    outreach: 0,
    links: 0,
    signedUpAs: null,
    confirmedBy: null,
    support: {},
  });
}

export function addEvent(model: Model, { id, precinct_id = null }: Input): void {
  model.events.set(id, precinct_id);
  for (const [early, event] of model.awaitedEvents) {
    const contact = model.contacts.get(early);
    if (!contact || event !== id) continue;
    contact.event = id;
    contact.precinct ??= precinct_id;
  }
}

const MEANWHILE = "\n\nWritten meanwhile on another device: ";

/** What was typed, and then each text that its writer had not seen. */
function bothNotes(typed: string, stored: string | null, seen?: string | null): string {
  const known = [typed, ...(seen?.split(MEANWHILE) ?? [])];
  const unseen = stored?.split(MEANWHILE).filter((text) => !known.includes(text)) ?? [];
  return [typed, ...unseen].join(MEANWHILE);
}

function edit(model: Model, contact: ModelContact, change: Change): void {
  const { changes, seen, consents = [] } = change.input;
  const { text } = contact;
  if (changes.notes) text.notes = bothNotes(changes.notes, text.notes, seen.notes);
  for (const field of ["contact_name", "relationship"] as const) {
    const typed = changes[field];
    if (typed && !isOvertaken(model, change, field)) text[field] = typed;
  }
  if (consents.length > 0 && !isOvertaken(model, change, "consent")) contact.consents++;
}

function reportSupport(model: Model, contact: ModelContact, change: Change): void {
  const { person, input } = change;
  if (isOvertaken(model, change, "support") || contact.confirmedBy !== person) return;
  if (input.support === null) delete contact.support[person];
  else contact.support[person] = input.support;
}

export function changeContact(model: Model, change: Change): void {
  const { person, name, input } = change;
  const contact = model.contacts.get(input.id);
  if (!contact) return;

  if (name === "contact.edit" || name === "contact.profile") edit(model, contact, change);
  if (name === "contact.share" && !isOvertaken(model, change, "sharing"))
    contact.isShared = input.is_shared_with_captain ?? false;
  if (name === "contact.reach") contact.outreach++;
  if (name === "contact.link") contact.links++;
  if (name === "contact.sign_up") contact.signedUpAs ??= input.voter_id ?? input.turf_door_id;
  if (name === "contact.support") reportSupport(model, contact, change);
  if (/^contact\.(delete|undo)/.test(name) && contact.owner === person) {
    model.contacts.delete(input.id);
    model.gone.add(input.id);
  }
}

/** A contact, or the sender of a form. */
export function erase(model: Model, id: string): void {
  model.contacts.delete(id);
  model.forms.delete(id);
  model.gone.add(id);
  model.waiting = model.waiting.filter(({ input }) => input.id !== id);
}
