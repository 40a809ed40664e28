import { useState } from "react";
import { chooseElection } from "#backend/voter-ballots.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useBallotCounts, useDestination, useIsSettling } from "./calls.ts";
import { StandingCounts } from "./standing-counts.tsx";
import { useListWork } from "./use-list-work.ts";

function ElectionDialog({ onClose }: { onClose(): void }) {
  const [day, setDay] = useState("");
  const choosing = useListWork(chooseElection);
  const isReady = day !== "" && !choosing.isPending;
  return (
    <Dialog
      title="Move to another election"
      description="Only its ballots will count, so those who voted in this one come back on the walk lists. No ballot is deleted."
      onClose={() => choosing.isPending || onClose()}
      onSubmit={() => isReady && choosing.mutate(day, { onSuccess: onClose })}
      actions={
        <>
          <WriteError title="Not done" error={choosing.error?.message ?? null} className="w-full" />
          <Button disabled={choosing.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" disabled={!isReady}>
            {choosing.isPending ? "Moving…" : "Move to it"}
          </Button>
        </>
      }
    >
      <TextField type="date" label="Election day" value={day} onChange={setDay} />
    </Dialog>
  );
}

export function CurrentElection() {
  const [isOpen, setOpen] = useState(false);
  const counts = useBallotCounts();
  const isSettling = useIsSettling();
  return (
    <Answer query={useDestination(null)} failure="Failed to load the election">
      {({ election }) => (
        <div className="grid grid-cols-1 gap-2">
          <div className="flex max-w-2xl flex-wrap items-center justify-between gap-2">
            <h3 className="font-bold">
              Ballots for the current election{election && `, ${formatDate(election)}`}
            </h3>
            <Button onClick={() => setOpen(true)}>Move to another election</Button>
          </div>
          {isSettling && (
            <Notice tone="waiting">
              The walk lists are still catching up with this election. The server finishes that by
              itself.
            </Notice>
          )}
          <Answer query={counts} failure="Failed to count the ballots">
            {(counted) => <StandingCounts counts={counted} />}
          </Answer>
          {isOpen && <ElectionDialog onClose={() => setOpen(false)} />}
        </div>
      )}
    </Answer>
  );
}
