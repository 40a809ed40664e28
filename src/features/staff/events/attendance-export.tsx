import type { PagedFile } from "#backend/export-pages.ts";
import { CHANNEL_WORDS, CHANNELS, STANDING_WORDS } from "#domain/consent/standing.ts";
import type { OrganizedEvent } from "#domain/events/organized-event.ts";
import { ExportDialog } from "#widgets/staff/export-dialog.tsx";
import { type Attendance, exportAttendance } from "./calls.ts";

const HEADER = ["Event", "Date", "Starts", "Ends", "Name", "E-mail address", "Phone"];

export function AttendanceExport({ event, onClose }: { event: OrganizedEvent; onClose(): void }) {
  const { id, title } = event.plan;
  const file: PagedFile<Attendance> = {
    name: "attendance",
    noun: "check-in",
    header: [...HEADER, ...CHANNELS.map((channel) => CHANNEL_WORDS[channel])],
    page: () => exportAttendance(id),
    lines: ({ rows }) =>
      rows.map(({ day, starts, ends, name, email, phone, standings }) => [
        ...[title, day, starts, ends, name, email, phone],
        ...CHANNELS.map((channel) => {
          const standing = standings[channel];
          return standing ? STANDING_WORDS[standing] : null;
        }),
      ]),
  };
  return (
    <ExportDialog
      title="Export who came"
      description="A CSV file, for a spreadsheet."
      file={file}
      onClose={onClose}
    >
      It has a line for each check-in, with whether that person has agreed to e-mail and texts.
    </ExportDialog>
  );
}
