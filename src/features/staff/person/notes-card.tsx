import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { formatDate, formatDateAndTime } from "#domain/formats/dates.ts";
import type { Note, Person } from "#domain/people/person.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { deleteNote } from "./calls.ts";
import { MemberLink } from "./member-link.tsx";
import { CorrectNoteDialog, NewNote } from "./note-forms.tsx";
import { Aside, Quote, Rows } from "./rows.tsx";

const NOTES_AT_FIRST = 3;

export function NotesCard({ person }: { person: Person }) {
  const [open, setOpen] = useState<{ to: "correct" | "delete"; note: Note }>();
  const close = () => setOpen(undefined);
  const { shown, showMore } = useShowMore(person.notes, NOTES_AT_FIRST, 20);

  return (
    <Card title="Notes">
      <NewNote person={person} />
      {shown.length > 0 && (
        <div className="mt-4 border-line border-t pt-3">
          <Rows>
            {shown.map((note) => (
              <li key={note.id}>
                <p className="whitespace-pre-line">{note.text}</p>
                <div className="flex items-center justify-between gap-2">
                  <Aside>
                    <MemberLink member={note.by} /> · {formatDateAndTime(note.at)}
                    {note.corrected_at && (
                      <>
                        {" · Corrected by "}
                        <MemberLink member={note.corrected_by} />, {formatDate(note.corrected_at)}
                      </>
                    )}
                  </Aside>
                  <div className="-my-2 -mr-2 flex">
                    <Button
                      variant="quiet"
                      size="icon"
                      aria-label="Correct this note"
                      onClick={() => setOpen({ to: "correct", note })}
                    >
                      <Pencil className="size-5" />
                    </Button>
                    <Button
                      variant="quiet"
                      size="icon"
                      aria-label="Delete this note"
                      onClick={() => setOpen({ to: "delete", note })}
                    >
                      <Trash2 className="size-5" />
                    </Button>
                  </div>
                </div>
              </li>
            ))}
          </Rows>
          {showMore}
        </div>
      )}
      {open?.to === "correct" && (
        <CorrectNoteDialog
          note={person.notes.find(({ id }) => id === open.note.id) ?? open.note}
          onClose={close}
        />
      )}
      {open?.to === "delete" && (
        <ActionDialog
          changes={PEOPLE}
          title="Delete this note?"
          description="This cannot be undone."
          confirm="Delete"
          variant="danger"
          call={deleteNote(open.note.id)}
          done={() => ({ title: "Note deleted" })}
          onClose={close}
        >
          <Quote>{open.note.text}</Quote>
        </ActionDialog>
      )}
    </Card>
  );
}
