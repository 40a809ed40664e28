import { Eraser, Link2, Unlink2 } from "lucide-react";
import { useState } from "react";
import { nameOn, twinOf } from "#domain/people/identity.ts";
import { describeLink, recordDetails, recordLabel } from "#domain/people/page-words.ts";
import type { Person } from "#domain/people/person.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ErasePersonDialog } from "#widgets/people/erase-person-dialog.tsx";
import { ExportPersonButton } from "#widgets/people/export-person-button.tsx";
import { MergeDialog } from "#widgets/people/merge-dialog.tsx";
import { useCan, useCanOnOwnGround } from "#workspace/use-can.ts";
import { LinkDialog } from "./link-dialog.tsx";
import { Naming } from "./member-link.tsx";
import { Aside, Rows } from "./rows.tsx";
import { UnlinkDialog } from "./unlink-dialog.tsx";
import { useNoteDraft } from "./use-note-draft.ts";

export function RecordsCard({ person }: { person: Person }) {
  const [open, setOpen] = useState<"link" | "unlink" | "erase">();
  const [merging, setMerging] = useState<[string, string]>();
  const close = () => setOpen(undefined);
  const unsavedNote = useNoteDraft();
  const canExport = useCanOnOwnGround("people.export");
  const canErase = useCan("people.erase");
  // An organizer is told only their own precincts, and merges and parts only what is in them.
  const records = useCan("people.manage")
    ? person.records
    : person.records.filter(({ precinct }) => precinct);

  return (
    <Card title="Records">
      <Rows>
        {person.records.map((record) => {
          const twin = records.includes(record) && twinOf(record, { ...person, records });
          return (
            <li key={record.id}>
              <p className="font-bold">
                {nameOn(record)} {record.is_archived && <Badge>Archived</Badge>}
              </p>
              <Aside>
                <Naming member={record.contact?.owner} text={recordLabel(record)} />
              </Aside>
              <p className="whitespace-pre-line">{recordDetails(record).join("\n")}</p>
              {record.link && (
                <Aside>
                  <Naming member={record.link.by} text={describeLink(record.link)} />
                </Aside>
              )}
              {twin && (
                <Button className="mt-1" onClick={() => setMerging([record.id, twin.id])}>
                  Merge with its duplicate
                </Button>
              )}
            </li>
          );
        })}
      </Rows>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <Button onClick={() => setOpen("link")}>
          <Link2 className="size-5" />
          Link
        </Button>
        <Button disabled={records.length < 2} onClick={() => setOpen("unlink")}>
          <Unlink2 className="size-5" />
          Unlink
        </Button>
        {canExport && <ExportPersonButton recordId={person.id} />}
        {canErase && (
          <Button onClick={() => setOpen("erase")}>
            <Eraser className="size-5" />
            Erase
          </Button>
        )}
      </div>
      {open === "link" && <LinkDialog person={person} onClose={close} />}
      {open === "erase" && (
        <ErasePersonDialog
          recordId={person.id}
          onErased={() => unsavedNote.change(null)}
          onClose={close}
        />
      )}
      {open === "unlink" && <UnlinkDialog person={person} onClose={close} />}
      {merging && <MergeDialog ids={merging} onClose={() => setMerging(undefined)} />}
    </Card>
  );
}
