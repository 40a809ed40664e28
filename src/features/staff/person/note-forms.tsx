import { type FormEvent, useEffect, useState } from "react";
import { z } from "zod";
import { tidy } from "#domain/formats/text.ts";
import { check, requiredText } from "#domain/forms/form.ts";
import type { Note, Person } from "#domain/people/person.ts";
import { Button } from "#ui/button.tsx";
import { TextArea } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { useWrite } from "#workspace/use-write.ts";
import { addNote, correctNote } from "./calls.ts";
import { Aside } from "./rows.tsx";
import { useNoteDraft } from "./use-note-draft.ts";

const noteSchema = z.object({ text: requiredText(2000, "The note") });

const checkNote = (text: string) => check(noteSchema, { text: tidy(text) });

const messageOf = (cause: unknown) => (cause as Error).message;

export function NewNote({ person }: { person: Person }) {
  const draft = useNoteDraft();
  const action = useServerAction(PEOPLE);
  const write = useWrite(messageOf);
  const toast = useToast();
  const writing = draft.value;
  const checked = checkNote(writing?.text ?? "");
  const stored = person.notes.find(({ id }) => id === writing?.key);
  const [sentKey, setSentKey] = useState<string>();
  const hasFailed = !!writing && writing.key === sentKey;

  // A note whose reply was lost turns up in the list. What is typed after that must not replace it.
  useEffect(() => {
    if (!writing || !stored || write.isBusy) return;
    const isSame = stored.text === tidy(writing.text);
    draft.change(isSame ? null : { ...writing, key: crypto.randomUUID() });
  });

  async function save(event: FormEvent) {
    event.preventDefault();
    if (!writing || !checked.ok) return;
    setSentKey(writing.key);
    await write.run(async () => {
      await action.mutateAsync(addNote(writing.key, person.id, checked.value.text));
      draft.change(null);
      toast({ title: "Note saved" });
    });
  }

  return (
    <form className="grid grid-cols-1 gap-2" onSubmit={save}>
      <TextArea
        label="Add a note"
        className="*:[label]:sr-only"
        placeholder="Add a note"
        rows={2}
        readOnly={write.isBusy || writing === undefined}
        value={writing?.text ?? ""}
        error={writing && !checked.ok && tidy(writing.text) ? checked.errors.text : undefined}
        onChange={(text) =>
          draft.change(text ? { key: writing?.key ?? crypto.randomUUID(), text } : null)
        }
      />
      <WriteError error={hasFailed ? write.error : null} />
      <div className="flex items-center justify-between gap-3">
        <Aside>
          Only staff and this county’s organizers see notes. They are part of the person’s export.
        </Aside>
        <Button
          type="submit"
          variant="primary"
          className="shrink-0"
          disabled={!checked.ok || write.isBusy}
        >
          Save note
        </Button>
      </div>
    </form>
  );
}

/** `note` is as the server last gave it. */
export function CorrectNoteDialog({ note, onClose }: { note: Note; onClose(): void }) {
  const [seen, setSeen] = useState(note.text);
  const [text, setText] = useState(note.text);
  const action = useServerAction(PEOPLE);

  function settle(isMineKept: boolean) {
    setSeen(note.text);
    if (!isMineKept) setText(note.text);
  }

  return (
    <FormDialog
      title="Correct this note"
      description="The note will say who corrected it, and when."
      checked={checkNote(text)}
      isChanged={text !== seen}
      explain={messageOf}
      onSave={(value) => action.mutateAsync(correctNote(note.id, value.text, seen))}
      onClose={onClose}
    >
      {({ errors, isLocked }) => (
        <>
          {note.text !== seen && note.text !== tidy(text) && (
            <OvertakenNotice onSettle={settle}>It now says: {note.text}</OvertakenNotice>
          )}
          <TextArea
            label="Note"
            rows={6}
            readOnly={isLocked}
            value={text}
            error={errors.text}
            onChange={setText}
          />
        </>
      )}
    </FormDialog>
  );
}
