import { useState } from "react";
import { type Marking, markByFile } from "#backend/voter-marks.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useListWork } from "./use-list-work.ts";

const MARKS = { tag: "Give them a tag", voted: "Mark them as having voted" };

type MarkDialogProps = { file: File; onDone(marking: Marking): void; onClose(): void };

export function MarkDialog({ file, onDone, onClose }: MarkDialogProps) {
  const [mark, setMark] = useState("tag");
  const [tag, setTag] = useState("");
  const [part, setPart] = useState(0);
  const marking = useListWork((ask, given: string | null) => markByFile(ask, file, given, setPart));
  const isTag = mark === "tag";
  const isReady = !marking.isPending && (!isTag || tag.trim() !== "");

  return (
    <Dialog
      title={`The voters in ${file.name}`}
      description="You can take this back afterwards."
      onClose={() => marking.isPending || onClose()}
      onSubmit={() => isReady && marking.mutate(isTag ? tag.trim() : null, { onSuccess: onDone })}
      actions={
        <>
          <WriteError title="Not done" error={marking.error?.message ?? null} className="w-full" />
          <Button disabled={marking.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" disabled={!isReady}>
            {isTag ? "Tag them" : "Mark them"}
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-3">
        <ChoiceField label="What to do" choices={MARKS} value={mark} onChange={setMark} />
        {isTag ? (
          <TextField label="Tag" maxLength={40} value={tag} onChange={setTag} />
        ) : (
          <p className="text-muted">They leave every walk list at its next sync.</p>
        )}
        {marking.isPending && <ProgressBar label="Marked so far" percent={100 * part} />}
      </div>
    </Dialog>
  );
}
