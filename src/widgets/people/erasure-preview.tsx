import { Fragment } from "react";
import { plural } from "#domain/formats/text.ts";
import type { Erasure, HeldPerson, HeldRecord } from "#domain/people/erasure.ts";
import { RECORD_KINDS } from "#domain/people/page-words.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { Notice } from "#ui/notice.tsx";

function sourceOf({ kind, is_archived, owner_name }: HeldRecord): string {
  if (kind === "waiting_change") return `A change by ${owner_name} that waits since a restore`;
  if (kind !== "contact") return RECORD_KINDS[kind] ?? "Record";
  return `${is_archived ? "Archived contact" : "Contact"} of ${owner_name ?? "staff"}`;
}

type ErasurePreviewProps = {
  held: Erasure;
  persons: HeldPerson[];
  /** The ids of the persons to erase. */
  chosen: string[];
  onChosen(ids: string[]): void;
};

export function ErasurePreview({ held, persons, chosen, onChosen }: ErasurePreviewProps) {
  const hasAccount = held.records.some(
    ({ kind, person_id }) => kind === "account" && chosen.includes(person_id),
  );

  return (
    <>
      <div>
        <h3 className="font-bold text-lg">What the campaign holds</h3>
        <p className="text-muted">
          {persons.length > 0
            ? "Tick only what is theirs: people can share an address."
            : `No record, and ${plural(held.messages, "message")}.`}
        </p>
      </div>
      {persons.map(({ id, name, records, belongings }) => (
        <div key={id}>
          <Checkbox
            label={name ?? "No name"}
            checked={chosen.includes(id)}
            onChange={(isTheirs) =>
              onChosen(isTheirs ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
          <ul className="wrap-anywhere ml-10 grid gap-1 text-muted text-sm">
            {records.map((record) => (
              <li key={record.id}>
                <span className="text-ink">{sourceOf(record)}</span>
                {[record.name !== name && record.name, record.email, record.phone, record.address]
                  .filter(Boolean)
                  .map((fact) => (
                    <Fragment key={String(fact)}>
                      {" · "}
                      <span className="inline-block">{fact}</span>
                    </Fragment>
                  ))}
              </li>
            ))}
            {belongings.length > 0 && <li>{belongings.join(" · ")}</li>}
          </ul>
        </div>
      ))}
      {held.has_opted_out && <Notice tone="plain">They have opted out, and that is kept.</Notice>}
      {hasAccount && (
        <Notice tone="waiting">
          Their account goes too, with their personal contacts and any work that their phone has not
          sent. What they did for the campaign stays, in nobody’s name.
        </Notice>
      )}
    </>
  );
}
