import { useState } from "react";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { countyName } from "#domain/voters/leaving.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type Departure, useDepartures } from "./calls.ts";

function causesOf({ has_cancelled, counties }: Departure): string {
  const missing = counties.length > 0 && `Missing from ${counties.map(countyName).join(", ")}`;
  return [has_cancelled && "Cancelled", missing].filter(Boolean).join(" · ");
}

type PastDeparturesProps = {
  isBusy: boolean;
  onFinish(id: number): void;
  onTakeBack(id: number): void;
};

function unfinishedPart({ is_finished, is_taken_back, still_off }: Departure): string | false {
  if (!is_finished) return "Not finished";
  return is_taken_back && still_off > 0 && "Partly taken back";
}

function columns(
  isBusy: boolean,
  onFinish: (id: number) => void,
  onTakeBack: (departure: Departure) => void,
): Column<Departure>[] {
  return [
    {
      header: "Removal",
      cell: (departure) => (
        <>
          <Named name={causesOf(departure)}>{formatDateAndTime(departure.confirmed_at)}</Named>
          {!isBusy && unfinishedPart(departure) && (
            <Badge tone="waiting">{unfinishedPart(departure)}</Badge>
          )}
        </>
      ),
    },
    { header: "Voters", kind: "figure", cell: ({ voters }) => formatCount(voters) },
    {
      header: "Actions",
      kind: "controls",
      cell: (departure) => (
        <div className="flex gap-2 md:justify-end">
          {!departure.is_finished && (
            <Button disabled={isBusy} onClick={() => onFinish(departure.id)}>
              Finish
            </Button>
          )}
          {departure.still_off > 0 || !departure.is_finished ? (
            <Button disabled={isBusy} onClick={() => onTakeBack(departure)}>
              {departure.is_taken_back ? "Take back the rest" : "Take back"}
            </Button>
          ) : (
            <Badge>{departure.is_taken_back ? "Taken back" : "None still off"}</Badge>
          )}
        </div>
      ),
    },
  ];
}

export function PastDepartures({ isBusy, onFinish, onTakeBack }: PastDeparturesProps) {
  const [mistake, setMistake] = useState<Departure | null>(null);
  const { query, rows, paging } = useDepartures();

  function onConfirm({ id }: Departure): void {
    setMistake(null);
    onTakeBack(id);
  }

  if (query.isSuccess && rows.length === 0) return null;
  return (
    <div>
      <Answer query={query} failure="Failed to load the removals">
        {() => (
          <Table
            label="Past removals"
            columns={columns(isBusy, onFinish, setMistake)}
            rows={rows}
            keyOf={({ id }) => id}
          />
        )}
      </Answer>
      <Pager {...paging} />
      {mistake && (
        <ConfirmDialog
          title={
            mistake.still_off > 0
              ? `Bring back ${plural(mistake.still_off, "voter")}?`
              : "Take back this removal?"
          }
          description={
            mistake.still_off > 0
              ? "They return to their walk lists at the next sync."
              : "It has not taken anyone off the list yet."
          }
          confirm="Take back"
          onConfirm={() => onConfirm(mistake)}
          onClose={() => setMistake(null)}
        />
      )}
    </div>
  );
}
