import { useState } from "react";
import {
  type Criteria,
  criteriaChoices,
  EVERYONE,
  type Round,
  roundFormSchema,
} from "#domain/doors/round.ts";
import { plural, tidyLine } from "#domain/formats/text.ts";
import { check } from "#domain/forms/form.ts";
import { type Precinct, precinctName } from "#domain/precincts/precinct.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { saveRound, TURF, useRoundCount } from "./calls.ts";

type RoundDialogProps = {
  precinct: Precinct;
  /** Null for a new one. */
  round: Round | null;
  tags: string[];
  managesEverywhere: boolean;
  onSaved(id: string): void;
  onClose(): void;
};

function LiveCount({ precinct, criteria }: { precinct: Precinct; criteria: Criteria }) {
  const count = useRoundCount(precinct.id, criteria);
  const { data } = count;
  if (count.error) return <QueryError title="Failed to count" query={count} />;
  return (
    <p
      role="status"
      className="sticky -top-1 z-2 rounded-control bg-sunken px-3 py-2 font-bold text-lg"
    >
      {data
        ? `${plural(data.people, "person", "people")} at ${plural(data.doors, "door")}`
        : "Counting..."}
    </p>
  );
}

export function RoundDialog({
  precinct,
  round,
  tags,
  managesEverywhere,
  onSaved,
  onClose,
}: RoundDialogProps) {
  // Made once, so that trying again after a lost reply creates no second round.
  const [id] = useState(() => round?.id ?? crypto.randomUUID());
  const [name, setName] = useState(round?.name ?? "");
  const [criteria, setCriteria] = useState(round?.criteria ?? EVERYONE);
  const [isForAll, setIsForAll] = useState(round?.precinct_id === null);
  const action = useServerAction(TURF);
  // A round for every precinct may ask for a tag that nobody here has.
  const allTags = [...new Set([...tags, ...(round?.criteria.tags ?? [])])];
  const groups = criteriaChoices(allTags).filter(({ choices }) => choices.length > 0);

  function tick(key: keyof Criteria, value: string, isOn: boolean) {
    const others = criteria[key].filter((chosen) => chosen !== value);
    setCriteria({ ...criteria, [key]: isOn ? [...others, value] : others });
  }

  async function save(form: { name: string }) {
    const precinctId = isForAll ? null : precinct.id;
    await action.mutateAsync(saveRound({ id, name: form.name, criteria, precinctId }));
    onSaved(id);
  }

  return (
    <FormDialog
      title={round ? "Edit round" : "New round"}
      description={
        round
          ? "Turfs that are already cut stay as they are."
          : "People who have voted, moved or died, and Do Not Walk doors, are always left out."
      }
      submitLabel="Save round"
      explain={(cause) => (cause as Error).message}
      checked={check(roundFormSchema, { name: tidyLine(name) })}
      isChanged={name !== (round?.name ?? "") || criteria !== (round?.criteria ?? EVERYONE)}
      onSave={save}
      onClose={onClose}
    >
      {({ errors }) => (
        <>
          <TextField
            label="Name"
            autoComplete="off"
            value={name}
            onChange={setName}
            error={errors.name}
          />
          {managesEverywhere && !round && (
            <Checkbox
              label="For every precinct"
              description={`Otherwise for ${precinctName(precinct)} alone.`}
              checked={isForAll}
              onChange={setIsForAll}
            />
          )}
          <LiveCount precinct={precinct} criteria={criteria} />
          {groups.map(({ key, label, choices }) => (
            <fieldset key={key} className="grid grid-cols-2 gap-x-3">
              <legend className="font-bold text-lg">
                {label}
                {criteria[key].length === 0 && (
                  <span className="font-normal text-muted">: any</span>
                )}
              </legend>
              {choices.map(([value, words]) => (
                <Checkbox
                  key={value}
                  label={words}
                  className="leading-tight [&_label]:font-normal"
                  checked={criteria[key].includes(value)}
                  onChange={(isOn) => tick(key, value, isOn)}
                />
              ))}
            </fieldset>
          ))}
        </>
      )}
    </FormDialog>
  );
}
