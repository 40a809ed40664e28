import { whenFromNow } from "#domain/today/task-words.ts";
import { Notice } from "#ui/notice.tsx";
import type { Agenda } from "#widgets/today/use-agenda.ts";

export function CancelledShifts({ agenda: { cancelled, now } }: { agenda: Agenda }) {
  return cancelled.map((shift) => (
    <Notice key={shift.id} tone="waiting">
      <strong className="block">Cancelled: {shift.title}.</strong> {whenFromNow(shift, now)}
    </Notice>
  ));
}
