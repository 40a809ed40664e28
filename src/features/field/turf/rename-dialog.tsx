import { useState } from "react";
import type { BoardTurf } from "#domain/doors/board.ts";
import { splitTurfName, turfLabelSchema } from "#domain/doors/turf-name.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { check } from "#domain/forms/form.ts";
import { TextField } from "#ui/field.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { renameTurf, TURF } from "./calls.ts";

export function RenameDialog({ turf, onClose }: { turf: BoardTurf; onClose(): void }) {
  const { short, label } = splitTurfName(turf.name);
  const [typed, setTyped] = useState(label);
  const action = useServerAction(TURF);
  return (
    <FormDialog
      title={`Rename ${short}`}
      description="It keeps its number. Phones get the new name at their next sync."
      explain={(cause) => (cause as Error).message}
      checked={check(turfLabelSchema, { label: tidyLine(typed) })}
      isChanged={typed !== label}
      onSave={(form) => action.mutateAsync(renameTurf(turf.id, form.label))}
      onClose={onClose}
    >
      {({ errors }) => (
        <TextField
          label="Name"
          autoComplete="off"
          value={typed}
          onChange={setTyped}
          error={errors.label}
        />
      )}
    </FormDialog>
  );
}
