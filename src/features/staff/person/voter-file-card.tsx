import type { ReactNode } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { describeVote, factsIn, type VoterFile } from "#domain/people/voter-file.ts";
import { ballotDays } from "#domain/voters/ballot.ts";
import { BALLOT_STANDINGS } from "#domain/voters/voter-facts.ts";
import { Card } from "#ui/card.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { Aside } from "./rows.tsx";

const VOTES_AT_A_TIME = 6;

function Line({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-[6.5rem_minmax(0,1fr)] items-baseline gap-3">
      <dt className="font-bold text-muted text-sm">{label}</dt>
      <dd className="whitespace-pre-line">{children}</dd>
    </div>
  );
}

export function VoterFileCard({ file }: { file: VoterFile }) {
  const { shown, showMore } = useShowMore(file.votes, VOTES_AT_A_TIME);
  const { ballot } = file;
  return (
    <Card title="Voter file">
      <dl className="grid grid-cols-1 gap-2">
        <Line label="Ballot">
          {ballot ? BALLOT_STANDINGS[ballot.standing] : "None on file"}
          {ballot?.election && `, for ${formatDate(ballot.election)}`}
          {ballot && <Aside>{ballotDays(ballot).replaceAll(" · ", "\n")}</Aside>}
        </Line>
        {factsIn(file).map(([label, lines]) => (
          <Line key={`${label} ${lines}`} label={label}>
            {lines}
          </Line>
        ))}
      </dl>
      <h3 className="mt-3 mb-2 border-line border-t pt-3 font-bold">Vote history</h3>
      {shown.length === 0 ? (
        <p className="text-muted">The list shows no election that they voted in.</p>
      ) : (
        <dl className="grid grid-cols-1 gap-2">
          {shown.map((vote) => (
            <Line key={vote.day} label={formatDate(vote.day)}>
              {describeVote(vote)}
            </Line>
          ))}
        </dl>
      )}
      {showMore}
    </Card>
  );
}
