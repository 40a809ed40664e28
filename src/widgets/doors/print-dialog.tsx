import { useMutation } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Ask } from "#backend/calls.ts";
import type { BoardTurf } from "#domain/doors/board.ts";
import type { Round } from "#domain/doors/round.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { PrintSheet } from "#ui/print-sheet.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useAsk } from "#workspace/use-server.ts";
import { printTurf } from "./calls.ts";
import { WalkSheet } from "./walk-sheet.tsx";

type PrintingDialogProps<Sheets> = {
  title: string;
  note?: string;
  fetchSheets(ask: Ask, onProgress: (part: number) => void): Promise<Sheets>;
  onClose(): void;
  children(sheets: Sheets): ReactNode;
};

/** The sheets stay until this closes, because a phone's `print()` returns before it has read the page. */
export function PrintingDialog<Sheets>(props: PrintingDialogProps<Sheets>) {
  const { title, note, fetchSheets, onClose, children } = props;
  const ask = useAsk();
  const [part, setPart] = useState(0);
  const isClosed = useRef(false);
  // Or the log would fill with sheets that nobody printed.
  const askWhileOpen: Ask = (call) =>
    isClosed.current ? Promise.reject(new Error("Printing was canceled.")) : ask(call);
  const action = useMutation({
    onMutate: () => setPart(0),
    mutationFn: () => fetchSheets(askWhileOpen, setPart),
  });
  const sheets = action.data;
  useEffect(() => void (sheets && print()), [sheets]);

  function close() {
    isClosed.current = true;
    onClose();
  }

  return (
    <Dialog
      title={title}
      description="A sheet names voters, so printing it is logged. Ask for it back after the walk."
      onClose={close}
      actions={
        <>
          <WriteError
            title="Not printed"
            error={action.error?.message ?? null}
            className="w-full"
          />
          {action.isPending && <ProgressBar label="Sheets ready so far" percent={100 * part} />}
          <Button onClick={close}>{sheets ? "Done" : "Cancel"}</Button>
          <Button variant="primary" disabled={action.isPending} onClick={() => action.mutate()}>
            <Printer className="size-5" />
            {action.isPending ? "Getting ready…" : "Print"}
          </Button>
          {sheets && <PrintSheet paper="landscape">{children(sheets)}</PrintSheet>}
        </>
      }
    >
      {note && <p>{note}</p>}
    </Dialog>
  );
}

type PrintDialogProps = { turf: BoardTurf; precinct: Precinct; round: Round; onClose(): void };

export function PrintDialog({ turf, precinct, round, onClose }: PrintDialogProps) {
  const title = `${turf.name} · ${round.name} · ${precinctLabel(precinct)}`;
  return (
    <PrintingDialog
      title={`Print ${turf.name}`}
      fetchSheets={(ask) => ask(printTurf(turf.id))}
      onClose={onClose}
    >
      {(sheet) => <WalkSheet title={title} turf={turf} sheet={sheet} />}
    </PrintingDialog>
  );
}
