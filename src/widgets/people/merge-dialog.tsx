import { Fragment, useState } from "react";
import { mergeConsequences } from "#domain/consent/merge-consequences.ts";
import type { Standings } from "#domain/consent/standing.ts";
import { Notice } from "#ui/notice.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type Contact, mergeContacts, PEOPLE, useContactsToMerge } from "./calls.ts";

const FIELDS = [
  ["contact_name", "Name"],
  ["contact_email", "Email"],
  ["contact_phone_number", "Phone"],
  ["address", "Address"],
  ["relationship", "Relationship"],
  ["notes", "Notes"],
] as const;

/** What `mergeContacts` takes for each field: nothing, to leave it as the kept contact has it. */
type Option = { taken: string; label: string; standings: Standings };

type Field = (typeof FIELDS)[number][0];

type ChoiceProps = {
  legend: string;
  options: Option[];
  taken: string;
  onChange(taken: string): void;
};

function Choice({ legend, options, taken, onChange }: ChoiceProps) {
  return (
    <fieldset className="grid min-w-0 gap-1.5">
      <legend className="mb-1 font-bold">{legend}</legend>
      {options.length === 1 && (
        <p className="whitespace-pre-line text-muted">
          {options[0]?.label}
          <StandingLine standings={options[0]?.standings ?? {}} />
        </p>
      )}
      {options.length > 1 &&
        options.map((option) => (
          <label
            key={option.taken}
            className="flex min-h-target cursor-pointer items-center gap-3 whitespace-pre-line
              rounded-control border border-line px-3 py-2 has-checked:border-action"
          >
            <input
              type="radio"
              name={legend}
              className="size-6 shrink-0 accent-action"
              checked={option.taken === taken}
              onChange={() => onChange(option.taken)}
            />
            <span className="min-w-0">
              {option.label}
              <StandingLine standings={option.standings} />
            </span>
          </label>
        ))}
    </fieldset>
  );
}

function standingsAt(field: Field, contact: Contact | undefined): Standings {
  const { email, ...byPhone } = contact?.standings ?? {};
  if (field === "contact_email") return { email };
  return field === "contact_phone_number" ? byPhone : {};
}

/** What becomes of the opt-outs and the consent of the option that is not taken. */
function Consequences({ options, taken }: Pick<ChoiceProps, "options" | "taken">) {
  const ways = options.map(({ label, standings }) => ({ address: label, standings }));
  const [kept, dropped] = taken ? ways.toReversed() : ways;
  if (!kept || !dropped) return null;
  return mergeConsequences(kept, dropped).map(({ words, opens }) => (
    <Notice key={words} tone={opens ? "alert" : "waiting"}>
      {words}
    </Notice>
  ));
}

function optionsFor(field: Field, pair: Contact[]): Option[] {
  const values = [...new Set(pair.map((one) => one[field]))].filter((value) => value !== null);
  const options = values.map((label, index) => ({
    taken: index === 0 ? "" : field,
    label,
    standings: standingsAt(
      field,
      pair.find((one) => one[field] === label),
    ),
  }));
  const hasTwoNotes = field === "notes" && options.length === 2;
  return hasTwoNotes
    ? [{ taken: "both_notes", label: "Keep both notes", standings: {} }, ...options]
    : options;
}

type MergeDialogProps = {
  /** Two contacts of one owner. */
  ids: [string, string];
  onMerged?(): void;
  onClose(): void;
};

export function MergeDialog({ ids, onMerged, onClose }: MergeDialogProps) {
  const query = useContactsToMerge(ids);
  const [kept, merged] = query.data ?? [];
  const [choices, setChoices] = useState<Record<string, string>>({ notes: "both_notes" });
  const taken = Object.values(choices).filter(Boolean);

  function done() {
    onMerged?.();
    return { title: "Contacts merged" };
  }

  function choicesFor(pair: Contact[]) {
    if (!kept || !merged) return <p>One of these contacts has been merged or deleted.</p>;
    return (
      <>
        {kept.is_personal !== merged.is_personal && (
          <Notice tone="waiting">
            One of them is personal. The merged contact will be the campaign’s, and its precinct’s
            captain will see all of it.
          </Notice>
        )}
        {FIELDS.filter(([field]) => optionsFor(field, pair).length > 0).map(([field, legend]) => (
          <Fragment key={field}>
            <Choice
              legend={legend}
              options={optionsFor(field, pair)}
              taken={choices[field] ?? ""}
              onChange={(choice) => setChoices({ ...choices, [field]: choice })}
            />
            <Consequences options={optionsFor(field, pair)} taken={choices[field] ?? ""} />
          </Fragment>
        ))}
      </>
    );
  }

  return (
    <ActionDialog
      isForm
      changes={PEOPLE}
      title="Merge two contacts"
      description="Choose where they differ. History, invitations and “do not contact” are kept
        from both. Consent and opt-outs stay with their address or number. A merge cannot be undone."
      confirm="Merge"
      call={kept && merged ? mergeContacts(kept.id, merged.id, taken) : null}
      done={done}
      onClose={onClose}
    >
      <Answer query={query} failure="Failed to load the contacts">
        {choicesFor}
      </Answer>
    </ActionDialog>
  );
}
