import { useState } from "react";
import { isBlank, plural, tidyLine } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { tagList } from "./calls.ts";
import { useCatalog } from "./catalog.tsx";
import { Chip } from "./chip.tsx";
import type { ListDialogProps } from "./keeping-dialogs.tsx";
import { StepsProgress } from "./steps-progress.tsx";
import { useSteps } from "./use-steps.ts";

const MOST_OFFERED = 8;

const counted = (people: number) => plural(people, "person", "people");

export function TagDialog({ list, onClose }: ListDialogProps) {
  const [typed, setTyped] = useState("");
  const steps = useSteps();
  const toast = useToast();
  const tag = tidyLine(typed).toLowerCase();
  const { tags } = useCatalog().choices;
  const offered = tags.filter((one) => one.includes(tag)).slice(0, MOST_OFFERED);
  const isReady = !isBlank(tag) && !steps.isPending;
  const failure =
    steps.people > 0
      ? `Stopped after ${counted(steps.people)}, and safe to repeat`
      : "Not finished";

  function run(is_removing: boolean) {
    function onSuccess(people: number) {
      const deed = is_removing ? `Took “${tag}” from` : `Gave “${tag}” to`;
      toast({ title: people > 0 ? `${deed} ${counted(people)}` : "Nobody's tags needed changing" });
      onClose();
    }
    if (isReady) steps.mutate(tagList({ list_id: list.id, tag, is_removing }), { onSuccess });
  }

  return (
    <Dialog
      title="Tag these people"
      description={`For everyone who is on “${list.name}” now. It is recorded in the log.`}
      onClose={() => steps.isPending || onClose()}
      onSubmit={() => run(false)}
      actions={
        <>
          <WriteError title={failure} error={steps.error?.message ?? null} className="w-full" />
          {steps.isPending && <StepsProgress people={steps.people} />}
          <Button disabled={!isReady || !tags.includes(tag)} onClick={() => run(true)}>
            Remove Tag
          </Button>
          <Button type="submit" variant="primary" disabled={!isReady}>
            Add Tag
          </Button>
        </>
      }
    >
      <fieldset disabled={steps.isPending} className="grid min-w-0 grid-cols-1 gap-2">
        <TextField label="Tag" autoComplete="off" value={typed} onChange={setTyped} />
        <div className="flex flex-wrap gap-1.5 empty:hidden">
          {offered.map((one) => (
            <Chip key={one} aria-pressed={one === tag} onClick={() => setTyped(one)}>
              {one}
            </Chip>
          ))}
        </div>
      </fieldset>
    </Dialog>
  );
}
