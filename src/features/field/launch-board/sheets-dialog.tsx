import type { TurfSheet } from "#domain/doors/walk-sheet.ts";
import type { LaunchTurf } from "#domain/events/launch-board.ts";
import { plural } from "#domain/formats/text.ts";
import { PrintingDialog } from "#widgets/doors/print-dialog.tsx";
import { WalkSheet } from "#widgets/doors/walk-sheet.tsx";
import { printTurfs } from "./calls.ts";
import type { RunningDialog } from "./running.ts";

export function SheetsDialog({
  eventId,
  board,
  turfs,
  onClose,
}: RunningDialog & { turfs: LaunchTurf[] }) {
  const ids = turfs.map(({ id }) => id);
  return (
    <PrintingDialog<TurfSheet[]>
      title={`Print ${turfs.length === 1 ? turfs[0]?.name : plural(turfs.length, "sheet")}`}
      note="Each turf starts a new page, without the doors that are already knocked."
      fetchSheets={(ask, onProgress) => printTurfs(ask, eventId, ids, onProgress)}
      onClose={onClose}
    >
      {(sheets) =>
        sheets.map(({ turf, sheet }) => (
          <WalkSheet
            key={turf.id}
            title={[...new Set([turf.name, turf.round_name, board.launch.title])].join(" · ")}
            turf={turf}
            sheet={sheet}
          />
        ))
      }
    </PrintingDialog>
  );
}
