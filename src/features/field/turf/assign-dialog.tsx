import type { BoardTurf } from "#domain/doors/board.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { VolunteerSearch } from "#widgets/volunteers/volunteer-search.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { assignTurf, TURF } from "./calls.ts";
import { PaperNotice } from "./paper-notice.tsx";

type AssignDialogProps = { turf: BoardTurf; precinctId: string; onClose(): void };

/** It stays open, since volunteers often go out in pairs. */
export function AssignDialog({ turf, precinctId, onClose }: AssignDialogProps) {
  const action = useServerAction(TURF);
  const fromOutside = useOwnCounties()?.length
    ? "New, and from outside your counties? Give them a code."
    : "From outside the precinct? Type their whole e-mail.";

  return (
    <Dialog
      title={`Assign ${turf.name}`}
      description={`To one volunteer or several. ${fromOutside}`}
      onClose={onClose}
      actions={
        <>
          <WriteError
            title="Not assigned"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Done</Button>
        </>
      }
    >
      <PaperNotice turf={turf}>
        Assign it only to share the walk, or to enter the sheet.
      </PaperNotice>
      <VolunteerSearch
        precinctId={precinctId}
        verb={["Assign", "Assigned"]}
        chosenIds={turf.holders.flatMap(({ user_id, is_paper }) =>
          is_paper ? [] : (user_id ?? []),
        )}
        isBusy={action.isPending}
        advice="You can give them a code instead."
        onChoose={({ user_id }) => action.mutate(assignTurf(turf.id, user_id))}
      />
    </Dialog>
  );
}
