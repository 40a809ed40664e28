import { ArrowRight, Undo2 } from "lucide-react";
import { openUndone, openWholeDoor } from "#domain/doors/visit-opening.ts";
import { visitHeadline } from "#domain/doors/visit-words.ts";
import type { WalkDoor } from "#domain/doors/walk.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import type { Knocking } from "./use-knocking.ts";
import { useWalking } from "./walking.ts";

function whenReady({ isReady }: Knocking, act: () => void) {
  return { "aria-disabled": !isReady, onClick: onSingleClick(() => isReady && act()) };
}

function Outcome({ knocking }: { knocking: Knocking }) {
  const { door, saved, script, openForm } = useWalking();
  const { error, undone } = knocking;
  if (error) return <WriteError error={error} />;

  if (saved) {
    const undo = whenReady(knocking, () => knocking.undo(saved.door, saved.visit));
    return (
      <Notice
        tone="good"
        action={
          <Button variant="quiet" {...undo}>
            <Undo2 className="size-5" />
            Undo
          </Button>
        }
      >
        <p className="line-clamp-2">
          <strong>Saved</strong> {visitHeadline(saved.door, saved.visit)}
        </p>
      </Notice>
    );
  }

  if (!undone || !door) return null;
  const correct = () => openForm(openUndone(door, script, undone));
  return (
    <Notice
      tone="plain"
      action={
        <Button variant="quiet" {...whenReady(knocking, correct)}>
          Correct it
        </Button>
      }
    >
      <p className="line-clamp-2">
        <strong>Undone</strong> {visitHeadline(door, undone)}
      </p>
      {undone.result === "do_not_walk" &&
        door.state === "closed" &&
        "It stays closed until a sync."}
    </Notice>
  );
}

function Buttons({ knocking, door }: { knocking: Knocking; door: WalkDoor }) {
  const { current, next, saved, script, openForm } = useWalking();
  const openOther = () => openForm(openWholeDoor(door, script, knocking.leavesLiterature));
  const isSkipped = door.state === "closed" || door.state === "emptied";
  const isFinished = isSkipped || saved?.door.id === door.id;
  const goOn = whenReady(knocking, () => knocking.open(next));

  return (
    <div className="flex gap-2 large-text:flex-wrap large-text:*:flex-auto">
      {door.state !== "closed" && (
        <Button className="w-[4.75rem] px-0! leading-tight" {...whenReady(knocking, openOther)}>
          Other result
        </Button>
      )}
      {isFinished ? (
        <Button variant="primary" size="large" className="flex-1 px-2!" {...goOn}>
          {next || !current.turf ? "Next door" : "Finish"}
          <ArrowRight />
        </Button>
      ) : (
        <>
          <Button
            className="w-[3.75rem] px-0!"
            {...goOn}
            disabled={!next && door.state === "waiting"}
          >
            Skip
          </Button>
          <Button
            variant="primary"
            size="large"
            className="flex-1 flex-col gap-0! px-2! leading-tight"
            {...whenReady(knocking, () => knocking.notHome(door))}
          >
            Not Home
            {knocking.leavesLiterature && <span className="text-sm">left literature</span>}
          </Button>
        </>
      )}
    </div>
  );
}

/** Under the thumb, and in the same place at every door. */
export function DoorActions({ knocking }: { knocking: Knocking }) {
  const { door } = useWalking();
  return (
    <div
      className="sticky bottom-foot z-10 -mx-4 mt-auto -mb-4 grid grid-cols-1 gap-2 bg-page px-4 py-2
        cramped:static md:bottom-(--player-height)"
    >
      <Outcome knocking={knocking} />
      {door && <Buttons knocking={knocking} door={door} />}
    </div>
  );
}
