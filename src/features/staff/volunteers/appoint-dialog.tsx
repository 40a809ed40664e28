import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { Appointment } from "#domain/volunteers/volunteer.ts";
import { appointCaptain } from "#widgets/precincts/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { VOLUNTEERS } from "./calls.ts";

export function AppointDialog({
  name,
  userId,
  precinct,
  onClose,
}: Appointment & { onClose(): void }) {
  return (
    <ActionDialog
      changes={VOLUNTEERS}
      title={`Make ${name} a captain?`}
      description={`They will lead ${precinctLabel(precinct)}, with its turf and its shared contacts. Ask them first.`}
      confirm="Appoint"
      call={appointCaptain(userId, { precinctId: precinct.id })}
      done={() => ({ title: `${name} is now a captain`, description: precinctLabel(precinct) })}
      onClose={onClose}
    />
  );
}
