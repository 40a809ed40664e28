import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { conversionRate, formatPercent } from "#domain/figures/results.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { ACTIVITY_LABELS, type ActivityStatus, precinctName } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { type Column, type Sort, Table } from "#ui/table.tsx";
import type { Tone } from "#ui/tone.ts";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { countColumn } from "#widgets/figures/count-column.ts";
import { asPrecinct, labelOf } from "#widgets/figures/precinct-label.ts";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { CaptainNames } from "./captain-names.tsx";
import { PrecinctContactsDialog } from "./precinct-contacts-dialog.tsx";
import { SORT_VALUES } from "./precinct-order.ts";
import { usePrecinctSelection } from "./selection.tsx";

const TONES: Record<ActivityStatus, Tone> = {
  active: "good",
  developing: "waiting",
  inactive: "plain",
};

const FIGURE_COLUMNS: Column<PrecinctStats>[] = [
  countColumn("Activists", "total_activists"),
  countColumn("Contacts", "total_contacts"),
  countColumn("Invited", "invites_sent"),
  countColumn("Joined", "conversions"),
  {
    header: "Conversion",
    kind: "figure",
    cell: (precinct) => formatPercent(conversionRate(precinct)),
  },
  {
    header: "Last activity",
    cell: ({ last_activity }) => (
      <span className="whitespace-nowrap">
        {last_activity ? formatDate(last_activity) : "None"}
      </span>
    ),
  },
];

type PrecinctTableProps = { precincts: PrecinctStats[]; sort: Sort; onSort(header: string): void };

export function PrecinctTable({ precincts, ...sorting }: PrecinctTableProps) {
  const { ids, select } = usePrecinctSelection();
  const { shown, showMore } = useShowMore(precincts, 25, 100);
  const [opened, open] = useState<PrecinctStats>();

  const columns: Column<PrecinctStats>[] = [
    {
      header: "Precinct",
      cell: (precinct) => (
        <Checkbox
          label={precinctName(asPrecinct(precinct))}
          description={
            <>
              {precinct.county_name} County · <CaptainNames precinct={precinct} />
            </>
          }
          checked={ids.has(precinct.precinct_id)}
          onChange={(isSelected) => select([precinct], isSelected)}
        />
      ),
    },
    ...FIGURE_COLUMNS,
    {
      header: "Status",
      cell(precinct) {
        const status = precinct.activity_status as ActivityStatus;
        return <Badge tone={TONES[status]}>{ACTIVITY_LABELS[status]}</Badge>;
      },
    },
    {
      header: "Open",
      kind: "controls",
      cell: (precinct) => (
        <Button
          variant="quiet"
          className="px-2!"
          aria-label={`View ${labelOf(precinct)}`}
          onClick={() => open(precinct)}
        >
          View
          <ChevronRight className="-ml-1 size-5" />
        </Button>
      ),
    },
  ];

  return (
    <>
      <Table
        {...sorting}
        label="Precincts"
        rows={shown}
        keyOf={(precinct) => precinct.precinct_id}
        columns={columns.map((column) => ({ ...column, isSortable: column.header in SORT_VALUES }))}
      />
      {showMore}
      {opened && <PrecinctContactsDialog precinct={opened} onClose={() => open(undefined)} />}
    </>
  );
}
