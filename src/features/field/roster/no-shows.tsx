import { useState } from "react";
import type { Rsvp } from "#domain/events/rsvp.ts";
import { plural } from "#domain/formats/text.ts";
import { marking, unmarking } from "#domain/mutations/mark-attendance.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useRecord } from "./use-record.ts";

/** Marks all who have not come, or takes that back. */
export function NoShows({ expected, noShows }: { expected: Rsvp[]; noShows: Rsvp[] }) {
  const record = useRecord();
  const [isAsking, setIsAsking] = useState(false);

  function markTheRest() {
    record(marking(expected, "no_show", crypto.randomUUID()));
    setIsAsking(false);
  }

  return (
    <div className="flex flex-wrap gap-2 *:grow empty:hidden">
      {expected.length > 0 && (
        <Button onClick={() => setIsAsking(true)}>Mark the rest as no-shows</Button>
      )}
      {noShows.length > 0 && (
        <Button
          onClick={onSingleClick(() => record(noShows.map((rsvp) => unmarking(rsvp, "no_show"))))}
        >
          Undo {plural(noShows.length, "no-show")}
        </Button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={`Mark ${plural(expected.length, "no-show")}?`}
          description="Anyone who is checked in, on any host’s phone or later, still counts as here."
          confirm="Mark them"
          onConfirm={markTheRest}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}
