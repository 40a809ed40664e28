import { CircleCheck } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { KeyCap } from "#ui/key-cap.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useShortcuts } from "#ui/use-shortcuts.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { MergeDialog } from "#widgets/people/merge-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import type { Pair } from "./calls.ts";
import { Comparison } from "./comparison.tsx";
import { useReview } from "./use-review.ts";

type KeyButtonProps = Pick<ComponentProps<typeof Button>, "variant" | "className" | "children"> & {
  shortcut: string;
  isOff: boolean;
  onPress(): void;
};

/** It is never `disabled`, which would drop the focus between one pair and the next. */
function KeyButton({
  shortcut,
  isOff,
  onPress,
  className = "",
  children,
  ...button
}: KeyButtonProps) {
  const press = () => isOff || onPress();
  useShortcuts({ [shortcut]: press });
  return (
    <Button
      {...button}
      aria-keyshortcuts={shortcut}
      aria-disabled={isOff}
      className={`aria-disabled:opacity-60 max-md:px-2 ${className}`}
      onClick={onSingleClick(press)}
    >
      {children}
      <KeyCap>{shortcut}</KeyCap>
    </Button>
  );
}

/** A contact from each side, if one supporter holds both. */
function twinsIn({ one, other }: Pair): [string, string] | undefined {
  for (const { id, owner_id } of one.contacts) {
    const twin = other.contacts.find((contact) => contact.owner_id === owner_id);
    if (twin) return [id, twin.id];
  }
}

function NothingLeft({ waiting, onUnskip }: { waiting: number; onUnskip(): void }) {
  if (waiting === 0) {
    return (
      <EmptyState icon={CircleCheck} title="Nothing to review">
        Sure matches are linked as records arrive. Any other will wait here.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={CircleCheck}
      title={`You skipped ${plural(waiting, "pair")}`}
      action={<Button onClick={onUnskip}>Review again</Button>}
    >
      No other is waiting.
    </EmptyState>
  );
}

export function ReviewPage() {
  const { query, outcome, isBusy, decide, skip, undo, unskip, noteMerge } = useReview();
  const [merging, setMerging] = useState<{ pair: Pair; ids: [string, string] } | null>(null);
  const { waiting = 0, pair = null } = query.data ?? {};
  const twins = pair && twinsIn(pair);
  // After a failed fetch, the pair on show may be one that has just been decided.
  const isOff = isBusy || query.isError;

  return (
    <StaffPage
      title="Possible matches"
      about={`Are these two the same person?${waiting > 0 ? ` ${plural(waiting, "pair waits", "pairs wait")}, the likeliest first.` : ""}`}
    >
      {/* On a desk the buttons stand above the pair, where they stay put from one to the next. */}
      <div className="grid grid-cols-1 gap-2">
        <Card>
          <Answer query={query} failure="Failed to load the queue">
            {() =>
              pair ? (
                <Comparison pair={pair} />
              ) : (
                <NothingLeft waiting={waiting} onUnskip={unskip} />
              )
            }
          </Answer>
        </Card>
        <div className="grid grid-cols-1 gap-2 md:order-first">
          <WriteError title="Not done" error={outcome?.hasFailed ? outcome.words : null} />
          <div className="grid grid-cols-2 gap-2 md:flex">
            {pair && (
              <>
                <KeyButton
                  shortcut="y"
                  variant="primary"
                  isOff={isOff}
                  onPress={() => decide(pair, true)}
                >
                  Same person
                </KeyButton>
                <KeyButton shortcut="n" isOff={isOff} onPress={() => decide(pair, false)}>
                  Different people
                </KeyButton>
              </>
            )}
            <div className="col-span-full flex flex-1 gap-2 max-md:*:flex-1">
              {pair && (
                <KeyButton shortcut="s" isOff={isOff} onPress={() => skip(pair)}>
                  Skip
                </KeyButton>
              )}
              {twins && (
                <KeyButton
                  shortcut="m"
                  isOff={isOff}
                  onPress={() => setMerging({ pair, ids: twins })}
                >
                  Merge…
                </KeyButton>
              )}
              {(pair || undo) && (
                <KeyButton
                  shortcut="u"
                  className="md:ml-auto"
                  isOff={isBusy || !undo}
                  onPress={() => undo?.()}
                >
                  Undo
                </KeyButton>
              )}
            </div>
          </div>
          <p role="status" className="min-h-5 text-muted text-sm">
            {!outcome?.hasFailed && outcome?.words}
          </p>
        </div>
      </div>
      {merging && (
        <MergeDialog
          ids={merging.ids}
          onMerged={() => noteMerge(merging.pair)}
          onClose={() => setMerging(null)}
        />
      )}
    </StaffPage>
  );
}
