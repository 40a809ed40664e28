import { useState } from "react";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useSettingDay } from "./calls.ts";

const SETTING =
  "The ballot files and the board use this same day. Ballots of an earlier election stop counting.";

const MOVING =
  "Its ballots, dates and polling places take the place of this one’s, so those who have voted come back on the lists. Nothing is deleted.";

type ElectionDayDialogProps = {
  /** The coming election's, if it has one. */
  comingDay: string | null;
  /** The key of the queries that it outdates. */
  changes: string;
  onClose(): void;
};

export function ElectionDayDialog({ comingDay, changes, onClose }: ElectionDayDialogProps) {
  const isMove = comingDay !== null;
  const [day, setDay] = useState("");
  const setting = useSettingDay(comingDay, changes);
  const isReady = day !== "" && !setting.isPending;
  return (
    <Dialog
      title={isMove ? "Move to another election" : "Set election day"}
      description={isMove ? MOVING : SETTING}
      onClose={() => setting.isPending || onClose()}
      onSubmit={() => isReady && setting.mutate(day, { onSuccess: onClose })}
      actions={
        <>
          <WriteError title="Not done" error={setting.error?.message ?? null} className="w-full" />
          <Button disabled={setting.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" disabled={!isReady}>
            {setting.isPending ? "Saving…" : "Use this day"}
          </Button>
        </>
      }
    >
      <TextField type="date" label="Election day" value={day} onChange={setDay} />
    </Dialog>
  );
}
