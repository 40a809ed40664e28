import { consentWording } from "#campaign/consent-wording.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import type { PlacedEvent } from "#store/event-queries.ts";
import { EVENT_CONTACTS, SheetDialog } from "#widgets/contacts/sheet-dialog.tsx";
import { useSheet } from "#widgets/contacts/use-sheet.ts";
import { EventBar } from "./event-bar.tsx";

export function PaperSheet({ chosen, onClose }: { chosen: PlacedEvent | null; onClose(): void }) {
  const sheet = useSheet("sheet", {});
  if (!sheet) return null;

  const intentFor = (entry: ContactEntry) =>
    newContact(metAt(chosen?.event ?? null, crypto.randomUUID()), entry, consentWording);
  return (
    <SheetDialog
      purpose={EVENT_CONTACTS}
      sheet={sheet}
      above={<EventBar chosen={chosen} />}
      intentsFor={(entries) => entries.map(intentFor)}
      onClose={onClose}
    />
  );
}
