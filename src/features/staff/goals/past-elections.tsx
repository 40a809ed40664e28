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
        <table aria-label="Past elections" className="mt-2 w-full text-right tabular-nums">
          <thead className="border-edge border-b text-muted text-sm">
            <tr className="*:py-1">
              <th scope="col" className="text-left">
                Election
              </th>
              <th scope="col">Voted</th>
              <th scope="col">Half, plus one</th>
            </tr>
          </thead>
          <tbody className="divide-y divide-line">
            {elections.map(({ day, kind, voted }) => (
              <tr key={day} className="*:py-1">
                <th scope="row" className="text-left">
                  {formatDate(day)}
                  <span className="block font-normal text-muted text-sm">
                    {ELECTION_KINDS[kind]}
                  </span>
                </th>
                <td>
                  {formatCount(voted)}
                  <span className="block text-muted text-sm">
                    {formatPercent(percent(voted, registered))}
                  </span>
                </td>
                <td>
                  <Button
                    className="min-w-28"
                    onClick={() => onUse(formatCount(halfPlusOne(voted)))}
                  >
                    Use {formatCount(halfPlusOne(voted))}
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
