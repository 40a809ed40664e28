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

function columns(isBusy: boolean, onTakeBack: (departure: Departure) => void): Column<Departure>[] {
  return [
    {
      header: "Removal",
      cell: (departure) => (
        <Named name={causesOf(departure)}>{formatDateAndTime(departure.confirmed_at)}</Named>
      ),
    },
    { header: "Voters", kind: "figure", cell: ({ voters }) => formatCount(voters) },
    {
      header: "Actions",
      kind: "controls",
      cell: (departure) =>
        departure.still_off > 0 ? (
          <Button disabled={isBusy} onClick={() => onTakeBack(departure)}>
            Take back
          </Button>
        ) : (
          <Badge>{departure.is_taken_back ? "Taken back" : "None still off"}</Badge>
        ),
    },
  ];
}

type PastDeparturesProps = { isBusy: boolean; onTakeBack(id: number): void };

export function PastDepartures({ isBusy, onTakeBack }: PastDeparturesProps) {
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
            columns={columns(isBusy, setMistake)}
            rows={rows}
            keyOf={({ id }) => id}
          />
        )}
      </Answer>
      <Pager {...paging} />
      {mistake && (
        <ConfirmDialog
          title={`Bring back ${plural(mistake.still_off, "voter")}?`}
          description="They return to their walk lists at the next sync."
          confirm="Take back"
          onConfirm={() => onConfirm(mistake)}
          onClose={() => setMistake(null)}
        />
      )}
    </div>
  );
}
