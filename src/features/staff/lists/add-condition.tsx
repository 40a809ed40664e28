import { Plus } from "lucide-react";
import { useState } from "react";
import { newCondition } from "#domain/lists/condition.ts";
import type { LeafName } from "#domain/lists/filter.ts";
import { type Group, newGroupIn, type Part } from "#domain/lists/group.ts";
import { HEADINGS, TOPICS } from "#domain/lists/topics.ts";
import { Dialog } from "#ui/dialog.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { Chip } from "./chip.tsx";

type AddConditionProps = {
  group: Group;
  hasShortcuts: boolean;
  onAdd(part: Part, isToFillIn: boolean): void;
};

/** What most universes are made of, one tap away. */
const SHORTCUTS: Array<[label: string, topic: LeafName, isDenied?: boolean]> = [
  ["Party", "party"],
  ["Age", "age"],
  ["Voted in", "voted_in"],
  ["Did not vote in", "voted_in", true],
  ["County", "county"],
  ["Ballot", "ballot"],
  ["Not yet contacted", "contacted", true],
  ["Support", "support"],
];

const TOPIC_NAMES = Object.keys(TOPICS) as LeafName[];

function TopicsDialog({ onChoose, onClose }: { onChoose(topic: LeafName): void; onClose(): void }) {
  return (
    <Dialog
      title="Add a condition"
      description="Choose what to ask of each person."
      isWide
      onClose={onClose}
    >
      {HEADINGS.map((heading) => (
        <fieldset key={heading} className="min-w-0">
          <legend className="mb-1 font-bold text-muted text-sm">{heading}</legend>
          <div className="flex flex-wrap gap-1.5">
            {TOPIC_NAMES.filter((topic) => TOPICS[topic].heading === heading).map((topic) => (
              <Chip key={topic} onClick={() => onChoose(topic)}>
                {TOPICS[topic].label}
              </Chip>
            ))}
          </div>
        </fieldset>
      ))}
    </Dialog>
  );
}

export function AddCondition({ group, hasShortcuts, onAdd }: AddConditionProps) {
  const [isChoosing, setIsChoosing] = useState(false);

  function choose(topic: LeafName) {
    setIsChoosing(false);
    onAdd(newCondition(topic), true);
  }

  const adder = (label: string, add: () => void) => (
    <Chip
      key={label}
      className="gap-0.5! border-dashed pr-2.5 pl-1.5 text-sm"
      onClick={onSingleClick(add)}
    >
      <Plus className="size-4" />
      {label}
    </Chip>
  );

  return (
    <fieldset aria-label="Add a condition" className="mt-1 flex min-w-0 flex-wrap gap-1.5">
      {hasShortcuts &&
        SHORTCUTS.map(([label, topic, isDenied]) =>
          adder(label, () => onAdd(newCondition(topic, isDenied), topic !== "contacted")),
        )}
      {adder(hasShortcuts ? "More conditions" : "Condition", () => setIsChoosing(true))}
      {adder("Group", () => onAdd(newGroupIn(group), false))}
      {isChoosing && <TopicsDialog onChoose={choose} onClose={() => setIsChoosing(false)} />}
    </fieldset>
  );
}
