import { Download } from "lucide-react";
import { useMemo } from "react";
import { unsentContacts, unsentContactsAsCsv } from "#domain/contacts/unsent-contacts.ts";
import { localDay } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { downloadFile } from "#ui/download-file.ts";

/** It writes nothing, so it works on a phone whose storage is full. */
export function LastResortCard({ unsent }: { unsent: OutboxEntry[] }) {
  const contacts = useMemo(() => unsentContacts(unsent), [unsent]);
  if (contacts.length === 0) return null;

  function save() {
    const name = `unsent-contacts-${localDay(Date.now())}.csv`;
    downloadFile(name, "text/csv;charset=utf-8", unsentContactsAsCsv(contacts));
  }

  return (
    <Card title="If this phone cannot send">
      <div className="grid grid-cols-1 gap-3">
        <p>
          As a last resort, save its new contacts as a file, and import that on another device. They
          stay queued here, so the campaign may get them twice.
        </p>
        <p className="text-muted text-sm">
          An import brings back names, e-mails, phones, addresses and notes. It leaves out consent,
          the event and door results. Anyone can read the file, so delete it afterwards.
        </p>
        <Button className="md:justify-self-start" onClick={save}>
          <Download className="size-5" />
          Save {plural(contacts.length, "contact")} as a file
        </Button>
      </div>
    </Card>
  );
}
