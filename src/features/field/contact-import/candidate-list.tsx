import { Check } from "lucide-react";
import type { Candidate } from "#domain/contacts/import-preview.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";

export const ROWS_AT_A_TIME = 40;

type Ticking = {
  ticked: ReadonlySet<string>;
  onTick(people: Candidate[], isTicked: boolean): void;
};

function CandidateRow({ candidate, ticked, onTick }: Ticking & { candidate: Candidate }) {
  const { key, contact, standing, remarks } = candidate;
  const { contact_name, contact_email, contact_phone_number, address, notes } = contact;
  const details = [contact_email, contact_phone_number, address].filter(Boolean).join(" · ");

  return (
    <li className="relative py-1.5">
      {standing === "known" ? (
        <div className="flex min-h-target items-center gap-3">
          <Check className="size-7 p-0.5 text-muted" />
          <div>
            <p className="font-bold">{contact_name}</p>
            <p className="text-muted text-sm leading-tight">{details}</p>
          </div>
        </div>
      ) : (
        <Checkbox
          label={contact_name}
          description={details}
          checked={ticked.has(key)}
          onChange={(isTicked) => onTick([candidate], isTicked)}
        />
      )}
      <div className="grid grid-cols-1 justify-items-start gap-1 pl-10 text-sm">
        {notes && <p className="line-clamp-2 text-muted">Notes: {notes}</p>}
        {standing === "likely" && <Badge tone="waiting">Likely duplicate</Badge>}
        {contact.do_not_contact && <Badge tone="alert">Do not contact</Badge>}
        {remarks.length > 0 && (
          <p className={standing === "known" ? "text-muted" : "text-waiting"}>
            {remarks.join(" ")}
          </p>
        )}
      </div>
    </li>
  );
}

export function CandidateList({ people, ...ticking }: Ticking & { people: Candidate[] }) {
  const { shown, showMore } = useShowMore(people, ROWS_AT_A_TIME);
  const tickable = people.filter(({ standing }) => standing !== "known");
  return (
    <>
      {tickable.length > 0 && (
        <Checkbox
          label={`Select all (${formatCount(tickable.length)})`}
          className="border-line border-b"
          checked={tickable.every(({ key }) => ticking.ticked.has(key))}
          onChange={(isTicked) => ticking.onTick(tickable, isTicked)}
        />
      )}
      <ul aria-label="People in the list" className="divide-y divide-line">
        {shown.map((candidate) => (
          <CandidateRow key={candidate.key} candidate={candidate} {...ticking} />
        ))}
      </ul>
      {showMore}
    </>
  );
}
