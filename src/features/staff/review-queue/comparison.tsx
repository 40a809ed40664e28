import { Check, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { formatRecipient } from "#domain/messages/message.ts";
import { describeEvidence } from "#domain/people/evidence.ts";
import { nameOfPerson } from "#domain/people/summary.ts";
import { Badge } from "#ui/badge.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { KindBadges } from "#widgets/people/kind-badges.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import type { Pair, Side } from "./calls.ts";

const ROWS: Record<string, (side: Side) => ReactNode[]> = {
  "Also called": ({ other_names }) => other_names,
  Home: ({ address }) => [address],
  "E-mail": ({ emails }) => emails,
  Phone: ({ phones }) => phones.map(formatRecipient),
  Born: ({ birth_year }) => [birth_year],
  "Voter id": ({ voter_id }) => [voter_id],
  "Contact of": ({ contacts }) =>
    contacts.map(({ id, owner_id, owner_name, source }) => (
      <span key={id}>
        <ColleagueLink id={owner_id}>{owner_name ?? "Staff"}</ColleagueLink>
        {source && <span className="text-muted"> · {source}</span>}
      </span>
    )),
  "Also lives there": ({ housemates }) =>
    housemates.map(({ id, name, birth_year }) => (
      <span key={id}>
        <PersonLink id={id}>{name}</PersonLink>
        {birth_year && <span className="text-muted"> · born {birth_year}</span>}
      </span>
    )),
};

function Lines({ lines }: { lines: ReactNode[] }) {
  if (lines.length === 0) return <span className="text-muted">—</span>;
  return lines.map((line, place) => <div key={place}>{line}</div>);
}

// On a phone a row's header stands above its two cells, which need the whole width.
const ROW = "grid grid-cols-2 gap-x-4 py-2 md:grid-cols-[9rem_1fr_1fr]";

/** Two persons side by side, under what the matcher found. */
export function Comparison({ pair: { one, other, evidence } }: { pair: Pair }) {
  const sides = [one, other];
  const rows = Object.entries(ROWS)
    .map(([label, linesOf]) => ({
      label,
      cells: sides.map((side) => linesOf(side).filter(Boolean)),
    }))
    .filter(({ cells }) => cells.flat().length > 0);

  return (
    <>
      <ul aria-label="What agrees and differs" className="mb-2 flex flex-wrap gap-1.5 empty:hidden">
        {describeEvidence(evidence).map(({ code, words, agrees }) => (
          <li key={code}>
            <Badge tone={agrees ? "good" : "waiting"} icon={agrees ? Check : TriangleAlert}>
              {words}
            </Badge>
          </li>
        ))}
      </ul>
      <table aria-label="Possible match" className="block text-left">
        <thead className="block border-edge border-b">
          <tr className={ROW}>
            <td className="max-md:hidden" />
            {sides.map((side) => (
              <th key={side.id} scope="col" className="min-w-0">
                <span className="block text-lg leading-snug">
                  <PersonLink id={side.id}>{nameOfPerson(side)}</PersonLink>
                </span>
                <KindBadges person={side} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="block divide-y divide-line">
          {rows.map(({ label, cells }) => (
            <tr key={label} className={ROW}>
              <th scope="row" className="text-muted text-sm max-md:col-span-full md:pt-0.5">
                {label}
              </th>
              {cells.map((lines, place) => (
                <td key={place} className="min-w-0">
                  <Lines lines={lines} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
