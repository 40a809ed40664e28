import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { conversionRate, formatPercent } from "#domain/figures/results.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { ACTIVITY_LABELS, type ActivityStatus, precinctName } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import { sorted } from "#ui/sorting.ts";
import { type Column, Named } from "#ui/table.tsx";
import type { Tone } from "#ui/tone.ts";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { countColumn } from "#widgets/figures/count-column.ts";
import { asPrecinct, labelOf } from "#widgets/figures/precinct-label.ts";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { CaptainNames } from "./captain-names.tsx";
import { PrecinctContactsDialog } from "./precinct-contacts-dialog.tsx";
import { usePrecinctSelection } from "./selection.tsx";

const TONES: Record<ActivityStatus, Tone> = {
  active: "good",
  developing: "waiting",
  inactive: "plain",
};

const LEAST_ACTIVE_FIRST = Object.keys(ACTIVITY_LABELS).reverse();

const placeOf = (precinct: PrecinctStats) => `${precinct.county_name}, ${precinct.precinct_name}`;

const FIGURE_COLUMNS: Column<PrecinctStats>[] = [
  countColumn("Activists", "total_activists"),
  countColumn("Contacts", "total_contacts"),
  countColumn("Invited", "invites_sent"),
  countColumn("Joined", "conversions"),
  {
    header: "Conversion",
    sortBy: conversionRate,
    isSpare: true,
    kind: "figure",
    cell: (precinct) => formatPercent(conversionRate(precinct)),
  },
  {
    header: "Last activity",
    sortBy: ({ last_activity }) => Date.parse(last_activity) || null,
    cell: ({ last_activity }) => (
      <span className="whitespace-nowrap">
        {last_activity ? formatDate(last_activity) : "None"}
      </span>
    ),
  },
];

export function PrecinctTable({ precincts }: { precincts: PrecinctStats[] }) {
  const { ids, select } = usePrecinctSelection();
  const canSelect = useCanOnOwnGround("messages.send");
  const [opened, open] = useState<PrecinctStats>();

  const columns: Column<PrecinctStats>[] = [
    {
      header: "Precinct",
      sortBy: placeOf,
      cell(precinct) {
        const name = precinctName(asPrecinct(precinct));
        const about = (
          <>
            {precinct.county_name} County · <CaptainNames precinct={precinct} />
          </>
        );
        if (!canSelect) return <Named name={name}>{about}</Named>;
        return (
          <Checkbox
            label={name}
            description={about}
            checked={ids.has(precinct.precinct_id)}
            onChange={(isSelected) => select([precinct], isSelected)}
          />
        );
      },
    },
    ...FIGURE_COLUMNS,
    {
      header: "Status",
      sortBy: (precinct) => LEAST_ACTIVE_FIRST.indexOf(precinct.activity_status),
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
          className="min-w-target px-2!"
          aria-label={`View ${labelOf(precinct)}`}
          onClick={() => open(precinct)}
        >
          <span className="md:max-xl:hidden">View</span>
          <ChevronRight className="-ml-1 size-5" />
        </Button>
      ),
    },
  ];

  return (
    <>
      <SortedTable
        label="Precincts"
        rows={sorted(precincts, placeOf, "ascending")}
        sortedBy="Contacts"
        keyOf={(precinct) => precinct.precinct_id}
        columns={columns}
      />
      {opened && <PrecinctContactsDialog precinct={opened} onClose={() => open(undefined)} />}
    </>
  );
}
