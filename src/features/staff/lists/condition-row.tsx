import { ChevronDown, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { type Condition, readCondition, withEntry } from "#domain/lists/condition.ts";
import { capitalized, describeLeaf } from "#domain/lists/describe-filter.ts";
import { TOPICS } from "#domain/lists/topics.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { BlankField } from "./blank-field.tsx";
import { useCatalog } from "./catalog.tsx";
import { Chip } from "./chip.tsx";

type BlanksProps = { condition: Condition; onChange(condition: Condition): void };

type ConditionRowProps = BlanksProps & { isOpen: boolean; onToggle(): void; onRemove(): void };

function Blanks({ condition, onChange }: BlanksProps) {
  const { verbs, blanks, note } = TOPICS[condition.topic];
  const { problems } = readCondition(condition);
  const panel = useRef<HTMLDivElement>(null);

  // So that "Age" can be followed by typing. After the frame, since a dialog that closes takes the focus back.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const first = panel.current?.querySelector<HTMLElement>(":scope > :nth-child(2) [inputmode]");
      (first ?? panel.current)?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  return (
    <div
      ref={panel}
      tabIndex={-1}
      className="grid scroll-mb-40 grid-cols-2 gap-3 px-3 pb-3 outline-none"
    >
      <div className="col-span-full flex">
        {verbs.map((verb, at) => (
          <Chip
            key={verb}
            aria-pressed={condition.isDenied === (at === 1)}
            className="text-sm first:rounded-r-none last:-ml-px last:rounded-l-none"
            onClick={() => onChange({ ...condition, isDenied: at === 1 })}
          >
            {verb}
          </Chip>
        ))}
      </div>
      {blanks.map((blank) => (
        <BlankField
          key={blank.key}
          blank={blank}
          entries={condition.entries}
          error={problems[blank.key]}
          onChange={(entry) => onChange(withEntry(condition, blank.key, entry))}
        />
      ))}
      {note && <p className="col-span-full text-muted text-sm">{note}</p>}
    </div>
  );
}

export function ConditionRow({ isOpen, onToggle, onRemove, ...editing }: ConditionRowProps) {
  const { condition } = editing;
  const { names } = useCatalog();
  const { leaf, problems } = readCondition(condition);
  const awaited = Object.keys(problems).length > 0 ? "corrected" : "filled in";
  const words = leaf
    ? capitalized(describeLeaf(leaf, condition.isDenied, names))
    : TOPICS[condition.topic].label;

  return (
    <div className={`rounded-control border bg-page ${isOpen ? "border-edge" : "border-line"}`}>
      <div className="flex items-start">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={onToggle}
          className="flex min-h-target min-w-0 flex-1 items-center gap-2 rounded-control py-1.5 pl-3 text-left"
        >
          <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1">
            <span className={`font-bold leading-snug ${leaf ? "" : "text-muted"}`}>{words}</span>{" "}
            {!leaf && <Badge tone="waiting">Ignored until {awaited}</Badge>}
          </span>
          <ChevronDown className={`size-5 text-muted ${isOpen ? "rotate-180" : ""}`} />
        </button>
        <Button variant="quiet" size="icon" aria-label={`Remove: ${words}`} onClick={onRemove}>
          <X className="size-5" />
        </Button>
      </div>
      {isOpen && <Blanks {...editing} />}
    </div>
  );
}
