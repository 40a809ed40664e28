import type { Paper } from "#domain/consent/paper.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import type { PlacedEvent } from "#store/event-queries.ts";
import { paperChoice } from "#widgets/contacts/paper-choice.tsx";
import { EVENT_CONTACTS, SheetDialog } from "#widgets/contacts/sheet-dialog.tsx";
import { useSheet } from "#widgets/contacts/use-sheet.ts";
import { EventBar } from "./event-bar.tsx";

export function PaperSheet({ chosen, onClose }: { chosen: PlacedEvent | null; onClose(): void }) {
  const sheet = useSheet<{ paper?: Paper }>("sheet", {});
  if (!sheet) return null;

  const { fields, wording, isComplete } = paperChoice(sheet, "printed");
  const intentFor = (entry: ContactEntry) =>
    newContact(metAt(chosen?.event ?? null, crypto.randomUUID()), entry, wording);
  return (
    <SheetDialog
      purpose={EVENT_CONTACTS}
      sheet={sheet}
      wording={wording}
      above={
        <>
          <EventBar chosen={chosen} />
          {fields}
        </>
      }
      intentsFor={isComplete ? (entries) => entries.map(intentFor) : null}
      onClose={onClose}
    />
  );
}
