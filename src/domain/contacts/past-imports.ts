import { type Contact, newestFirst } from "./contact.ts";

export type PastImport = {
  id: string;
  madeAt: string;
  /** Whom an undo would remove. */
  removable: Contact[];
  /** How many it would leave, since they have been invited or have joined. */
  kept: number;
};

/** The same rule stands in `contact_undo_import_v1`. */
function isRemovable(contact: Contact): boolean {
  const isUntouched = contact.status === "imported" || contact.joined_unaided === "uninvited";
  return isUntouched && !contact.has_queued_invitation;
}

/** The imports that still have someone to take back, newest first. */
export function pastImports(contacts: Contact[]): PastImport[] {
  const imports = new Map<string, PastImport>();
  for (const contact of contacts.toSorted(newestFirst)) {
    const { import_id: id, created_at: madeAt } = contact;
    if (!id || contact.held_as !== "owner") continue;
    const past = imports.get(id) ?? { id, madeAt, removable: [], kept: 0 };
    imports.set(id, past);
    if (isRemovable(contact)) past.removable.push(contact);
    else past.kept++;
  }
  return [...imports.values()].filter(({ removable }) => removable.length > 0);
}
