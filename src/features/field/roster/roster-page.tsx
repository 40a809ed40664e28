import { useState } from "react";
import { useParams, useSearchParams } from "react-router-dom";
import { shiftAtHand } from "#domain/events/roster.ts";
import { shiftWhen } from "#domain/events/shift.ts";
import { hostedShifts } from "#store/shift-queries.ts";
import { SelectField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { NoRoster } from "./no-roster.tsx";
import { ShiftRoster } from "./shift-roster.tsx";

export function RosterPage() {
  const { eventId = "" } = useParams();
  const [search, setSearch] = useSearchParams();
  // The shift on screen must not change under a host who is checking people in.
  const [openedAt] = useState(Date.now);
  const shifts = usePhoneQuery((db) => hostedShifts(db, eventId), [eventId]);
  if (!shifts) return <Loading />;
  const shift =
    shifts.find(({ id }) => id === search.get("shift")) ?? shiftAtHand(shifts, openedAt);
  if (!shift) return <NoRoster eventId={eventId} />;

  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3">
      <div>
        <PageHeading title={`Roster: ${shift.title}`} />
        <p className="text-muted">
          {shifts.length > 1 ? shift.location : `${shift.location} · ${shiftWhen(shift)}`}
        </p>
      </div>
      {shifts.length > 1 && (
        <SelectField
          label="Shift"
          value={shift.id}
          onChange={(id) => setSearch({ shift: id }, { replace: true })}
        >
          {shifts.map((one) => (
            <option key={one.id} value={one.id}>
              {one.is_cancelled ? `Cancelled: ${shiftWhen(one)}` : shiftWhen(one)}
            </option>
          ))}
        </SelectField>
      )}
      <ShiftRoster key={shift.id} shift={shift} />
    </div>
  );
}
