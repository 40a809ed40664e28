import { Plus, X } from "lucide-react";
import { useState } from "react";
import { isBlank, tidyLine } from "#domain/formats/text.ts";
import type { Person } from "#domain/people/person.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { PEOPLE } from "#widgets/people/calls.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { addTag, removeTag, useTagsInUse } from "./calls.ts";

const MOST_OFFERED = 12;

type TagButtonsProps = {
  legend: string;
  verb: "Add" | "Remove";
  tags: string[];
  onChoose(tag: string): void;
};

function TagButtons({ legend, verb, tags, onChoose }: TagButtonsProps) {
  if (tags.length === 0) return null;
  const Icon = verb === "Add" ? Plus : X;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-bold">{legend}</legend>
      <div className="flex flex-wrap gap-2">
        {tags.map((tag) => (
          <Button
            key={tag}
            aria-label={`${verb} ${tag}`}
            onClick={onSingleClick(() => onChoose(tag))}
          >
            <span className="wrap-anywhere">{tag}</span>
            <Icon className="size-4" />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function TagsDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const inUse = useTagsInUse();
  const action = useServerAction(PEOPLE);
  const wanted = tidyLine(typed).toLowerCase();
  const offered = (inUse.data ?? []).filter(
    (tag) => tag.includes(wanted) && !person.tags.includes(tag),
  );

  function add(tag: string, onAdded?: () => void) {
    function onSuccess() {
      // The next tag may be half typed by now.
      setTyped((now) => (now === typed ? "" : now));
      onAdded?.();
    }
    action.mutate(addTag(person.id, tag), { onSuccess });
  }

  return (
    <Dialog
      title="Tags"
      description="A round can pick people by tag. Each change is saved at once."
      onClose={onClose}
      onSubmit={() => isBlank(wanted) || add(wanted)}
      actions={
        <>
          <WriteError error={action.error?.message ?? null} className="w-full" />
          <Button
            variant="primary"
            onClick={() => (isBlank(wanted) ? onClose() : add(wanted, onClose))}
          >
            Done
          </Button>
        </>
      }
    >
      <div className="flex items-end gap-2">
        <TextField
          label="Add a tag"
          className="min-w-0 flex-1"
          autoComplete="off"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={isBlank(wanted)}>
          Add
        </Button>
      </div>
      <TagButtons
        legend="Their tags"
        verb="Remove"
        tags={person.tags}
        onChoose={(tag) => action.mutate(removeTag(person.id, tag))}
      />
      <QueryError title="Could not load the tags in use" query={inUse} />
      <TagButtons
        legend="In use on others"
        verb="Add"
        tags={offered.slice(0, MOST_OFFERED)}
        onChoose={add}
      />
    </Dialog>
  );
}
