import { formatPercent, percent } from "#domain/figures/results.ts";
import { formatDate, formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import {
  halfPlusOne,
  type PastTurnout,
  sumOf,
  votersByCounty,
} from "#domain/report/past-turnout.ts";
import { ELECTION_KINDS } from "#domain/voters/voter-facts.ts";
import { Button } from "#ui/button.tsx";
import { Named, Table } from "#ui/table.tsx";

type PastElectionsProps = { turnout: PastTurnout; isCounting: boolean; onUse(typed: string): void };

export function PastElections({ turnout, isCounting, onUse }: PastElectionsProps) {
  const registered = sumOf(votersByCounty(turnout));
  const elections = turnout.elections
    .map((election) => ({ ...election, voted: sumOf(votersByCounty(turnout, election.day)) }))
    .filter(({ voted }) => voted > 0);

  return (
    <div>
      <h3 className="font-bold">Turnout in past elections</h3>
      <p className="text-muted text-sm">
        {elections.length > 0
          ? `How many of today’s ${plural(registered, "registered voter")} voted then. ` +
            "Those who have since died or moved away are missing, so the official turnout was higher."
          : "The voter list has no voting history. Import one that does, and past turnout shows here."}{" "}
        {isCounting ? "Counting again…" : `Counted ${formatDateAndTime(turnout.counted_at)}.`}
      </p>
      {elections.length > 0 && (
        <Table
          label="Past elections"
          rows={elections}
          keyOf={({ day, kind }) => day + kind}
          columns={[
            {
              header: "Election",
              cell: ({ day, kind }) => <Named name={formatDate(day)}>{ELECTION_KINDS[kind]}</Named>,
            },
            { header: "Voted", kind: "figure", cell: ({ voted }) => formatCount(voted) },
            {
              header: "Turnout",
              kind: "figure",
              cell: ({ voted }) => formatPercent(percent(voted, registered)),
            },
            {
              header: "Half, plus one",
              kind: "entry",
              cell: ({ voted }) => (
                <Button className="w-full" onClick={() => onUse(formatCount(halfPlusOne(voted)))}>
                  Use {formatCount(halfPlusOne(voted))}
                </Button>
              ),
            },
          ]}
        />
      )}
    </div>
  );
}
