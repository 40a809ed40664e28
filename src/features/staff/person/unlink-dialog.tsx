import { useState } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { nameOn } from "#domain/people/identity.ts";
import { recordLabel } from "#domain/people/page-words.ts";
import type { Person } from "#domain/people/person.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { Notice } from "#ui/notice.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { personPath } from "#widgets/people/person-link.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { useCan } from "#workspace/use-can.ts";
import { unlinkRecords } from "./calls.ts";

export function UnlinkDialog({ person, onClose }: { person: Person; onClose(): void }) {
  // As they were: the page behind the dialog changes with the answer.
  const [{ records }] = useState(person);
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const leaving = records.filter(({ id }) => ticks[id]).map(({ id }) => id);
  const isEveryone = leaving.length === records.length;
  const placed = records.filter(({ precinct }) => precinct).map(({ id }) => leaving.includes(id));
  const isWithinReach =
    useCan("people.manage") || (placed.includes(true) && placed.includes(false));
  const isSplit = leaving.length > 0 && !isEveryone;
  const { id: openedAs = "" } = useParams();
  const navigate = useNavigate();

  function done(stayingId: unknown) {
    // The page stays with the person, even if it was opened by a record that has left them.
    if (typeof stayingId === "string" && leaving.includes(openedAs))
      navigate(personPath(stayingId));
    return { title: "Unlinked", description: "They are now two people." };
  }

  return (
    <ActionDialog
      isForm
      changes={PEOPLE}
      title="Unlink records"
      description="The ticked records become one other person, with their own history. Nothing is deleted,
        and no match will link them again."
      confirm="Unlink"
      call={isSplit && isWithinReach ? unlinkRecords(leaving) : null}
      done={done}
      onClose={onClose}
    >
      <fieldset className="wrap-anywhere grid min-w-0 gap-1">
        <legend className="font-bold">Which are someone else’s?</legend>
        {records.map((record) => (
          <Checkbox
            key={record.id}
            label={nameOn(record)}
            description={recordLabel(record)}
            checked={!!ticks[record.id]}
            onChange={(isTicked) => setTicks({ ...ticks, [record.id]: isTicked })}
          />
        ))}
      </fieldset>
      {isEveryone && <Notice tone="waiting">Leave at least one record with this person.</Notice>}
      {isSplit && !isWithinReach && (
        <Notice tone="waiting">
          One of the two would not be in your counties, so only staff can unlink them.
        </Notice>
      )}
    </ActionDialog>
  );
}
