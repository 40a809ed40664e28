import { useState } from "react";
import { fold, plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { LAUNCH, type TurfChoices, tieTurfs, useTurfChoices } from "./calls.ts";
import type { RunningDialog } from "./running.ts";

type Choice = TurfChoices["turfs"][number];

const MOST_SHOWN = 200;

function describe({ doors, knocked, is_held, is_elsewhere }: Choice): string {
  const facts = [
    plural(doors, "door"),
    knocked > 0 && `${knocked} knocked`,
    is_held && "someone has it",
    is_elsewhere && "at another launch",
  ];
  return facts.filter(Boolean).join(" · ");
}

type PickerProps = { turfs: Choice[]; chosen: string[]; onChange(chosen: string[]): void };

function Picker({ turfs, chosen, onChange }: PickerProps) {
  const [search, setSearch] = useState("");
  if (turfs.length === 0) return <p className="text-muted">All its turf is at this launch.</p>;
  const found = turfs.filter(({ name }) => fold(name).includes(fold(search.trim())));
  const shown = found.slice(0, MOST_SHOWN);
  const free = shown
    .filter(
      ({ is_held, is_elsewhere, knocked, doors }) => !is_held && !is_elsewhere && knocked < doors,
    )
    .map(({ id }) => id);
  const tick = (ids: string[], isTicked: boolean) =>
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(isTicked ? ids : [])]);

  return (
    <>
      {turfs.length > 10 && (
        <TextField
          label="Town, street or number"
          type="search"
          value={search}
          onChange={setSearch}
        />
      )}
      <div>
        {free.length > 1 && (
          <Checkbox
            label={`All ${free.length} that are free`}
            className="mb-1 border-line border-b"
            checked={free.every((id) => chosen.includes(id))}
            onChange={(isTicked) => tick(free, isTicked)}
          />
        )}
        {shown.map((turf) => (
          <Checkbox
            key={turf.id}
            label={turf.name}
            description={describe(turf)}
            className="py-1"
            disabled={turf.is_elsewhere}
            checked={chosen.includes(turf.id)}
            onChange={(isTicked) => tick([turf.id], isTicked)}
          />
        ))}
        {found.length === 0 && <p className="text-muted">No turf has that in its name.</p>}
        {found.length > MOST_SHOWN && (
          <p className="text-muted">Search to see the other {found.length - MOST_SHOWN}.</p>
        )}
      </div>
    </>
  );
}

export function TieDialog({ eventId, onClose }: RunningDialog) {
  const [roundId, setRoundId] = useState<string>();
  const [chosen, setChosen] = useState<string[]>([]);
  const choices = useTurfChoices(eventId, roundId);
  const action = useServerAction(LAUNCH);

  return (
    <Dialog
      title="Add turf"
      description="The event's hosts can then hand it out and print it."
      onClose={onClose}
      actions={
        <>
          <WriteError title="Not added" error={action.error?.message ?? null} className="w-full" />
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            disabled={chosen.length === 0 || action.isPending}
            onClick={() => action.mutate(tieTurfs(eventId, chosen), { onSuccess: onClose })}
          >
            {chosen.length > 0 ? `Add ${plural(chosen.length, "turf")}` : "Add"}
          </Button>
        </>
      }
    >
      <Answer query={choices} failure="The turf did not load">
        {({ rounds, round_id, turfs }) =>
          round_id === null ? (
            <p>
              You have no turf yet. Cut some first, on your precinct's Turf page or on Turf in the
              Command Center.
            </p>
          ) : (
            <>
              <ChoiceField
                label="Round"
                choices={Object.fromEntries(rounds.map(({ id, name }) => [id, name]))}
                value={round_id}
                onChange={(id) => {
                  setRoundId(id);
                  setChosen([]);
                }}
              />
              <Picker turfs={turfs} chosen={chosen} onChange={setChosen} />
            </>
          )
        }
      </Answer>
    </Dialog>
  );
}
