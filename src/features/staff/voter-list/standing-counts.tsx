import { formatCount } from "#domain/formats/text.ts";
import { type BallotCounts, countsByStanding } from "#domain/voters/ballot.ts";

export function StandingCounts({ counts }: { counts: BallotCounts }) {
  return (
    <dl className="grid max-w-2xl grid-cols-3 gap-x-3 gap-y-2 rounded-control bg-sunken p-3 sm:grid-cols-5">
      {countsByStanding(counts).map(({ label, value }) => (
        <div key={label} className="flex flex-col-reverse">
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="font-display font-semibold text-xl">{formatCount(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
