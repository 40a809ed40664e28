import type { Collection } from "dexie";
import type { HelperDraft } from "#domain/booth/helper-draft.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { fold } from "#domain/formats/text.ts";
import { type DraftKey, draftKey, readDraftKey } from "#domain/forms/drafts.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import type { PhoneDatabase } from "./database.ts";

/** Carries each change of a draft to the forms that show it, in every tab. */
export function draftChannel(db: PhoneDatabase, key: DraftKey): BroadcastChannel {
  return new BroadcastChannel(`${db.name} draft ${key}`);
}

function announce(db: PhoneDatabase, key: DraftKey, draft: unknown): void {
  const channel = draftChannel(db, key);
  channel.postMessage(draft);
  channel.close();
}

export function listDrafts(db: PhoneDatabase): Promise<Array<[DraftKey, unknown]>> {
  return db.transaction("r", db.drafts, async () => {
    const drafts = await db.drafts.toArray();
    return (await db.drafts.toCollection().primaryKeys()).map((key, index) => [key, drafts[index]]);
  });
}

export async function discardDraft(db: PhoneDatabase, key: DraftKey): Promise<void> {
  await db.drafts.delete(key);
  announce(db, key, null);
}

/** One that has an unfinished edit, and is still on this phone. */
export async function contactBeingEdited(db: PhoneDatabase): Promise<Contact | undefined> {
  const keys = await db.drafts.where(":id").startsWith(draftKey("edit", "")).primaryKeys();
  const contacts = await db.supporter_contacts.bulkGet(keys.map((key) => readDraftKey(key).about));
  return contacts.find(Boolean);
}

export function helpersDrafts(db: PhoneDatabase): Collection<unknown, DraftKey> {
  return db.drafts.where(":id").startsWith(draftKey("helper", ""));
}

/** The id of the turn in which a helper of this name left a sign-up half-typed at this event. */
export async function unfinishedTurn(
  db: PhoneDatabase,
  eventId: string,
  name: string,
): Promise<string | undefined> {
  const [key] = await helpersDrafts(db)
    .and((draft) => {
      const { credit } = draft as HelperDraft;
      return credit?.event.id === eventId && fold(credit.helperName) === fold(name);
    })
    .primaryKeys();
  return key && readDraftKey(key).about;
}

/** Gives a precinct what was being typed for those that it replaced, unless it has its own. */
export async function inheritDrafts(db: PhoneDatabase, heir: Precinct): Promise<void> {
  for (const [key, draft] of await listDrafts(db)) {
    const { form, about } = readDraftKey(key);
    const heirsKey = draftKey(form, heir.id);
    if (!heir.former_ids.includes(about) || (await db.drafts.get(heirsKey))) continue;
    await db.transaction("rw", db.drafts, async () => {
      await db.drafts.add(draft, heirsKey);
      await db.drafts.delete(key);
    });
    announce(db, heirsKey, draft);
  }
}
