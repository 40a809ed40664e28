import { useState } from "react";
import { holdersOf, type LaunchTurf, type Outing } from "#domain/events/launch-board.ts";
import { shiftDay } from "#domain/events/shift.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { SelectField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { handOn, LAUNCH, type Onward, useLaterLaunches } from "./calls.ts";
import type { RunningDialog } from "./running.ts";

type Way = Onward["way"];

const WAYS: Record<Way, string> = {
  again: "Someone else at this launch",
  later: "A later event",
  cut: "Back to be cut again",
};

const OUTCOMES: Record<Way, string> = {
  again: "It is free for the next person who scans, or for you to give to someone.",
  later: "It waits for that event's code.",
  cut: "The turf ends, and its unknocked doors can be cut into new turf.",
};

const namesOf = (outings: Outing[]) => outings.map(({ name }) => name).join(", ");

type LaterProps = { eventId: string; value: string; onChange(id: string): void };

function LaterEvent({ eventId, ...field }: LaterProps) {
  return (
    <Answer
      query={useLaterLaunches(eventId)}
      failure="The events did not load"
      empty="You have no other event coming. Plan one first."
    >
      {(events) => (
        <SelectField label="Event" {...field}>
          <option value="">Choose one</option>
          {events.map((event) => (
            <option key={event.id} value={event.id}>
              {event.title}, {shiftDay(event)}
            </option>
          ))}
        </SelectField>
      )}
    </Answer>
  );
}

export function HandOnDialog({
  eventId,
  board,
  turfs,
  onClose,
}: RunningDialog & { turfs: LaunchTurf[] }) {
  const isManaged = turfs.every(({ is_managed }) => is_managed);
  const [way, setWay] = useState<Way>(
    isManaged && board.launch.state === "over" ? "later" : "again",
  );
  const [laterId, setLaterId] = useState("");
  const action = useServerAction(LAUNCH);
  const toast = useToast();
  const what = turfs.length === 1 ? turfs[0]?.name : plural(turfs.length, "turf");
  const holders = turfs.flatMap((turf) => holdersOf(board, turf));
  const stillOut = holders.filter(({ back_at, is_paper }) => !back_at && !is_paper);
  const onPaper = holders.filter(({ is_paper }) => is_paper);
  const doors = turfs.reduce((sum, { remaining }) => sum + remaining, 0);

  async function send() {
    const onward = way === "later" ? { way, later_event_id: laterId } : { way };
    const ids = turfs.map(({ id }) => id);
    // Not by a callback, which is dropped if the turf's row leaves the board first.
    try {
      await action.mutateAsync(handOn(eventId, ids, onward));
      toast({ title: `Handed on ${what}` });
      onClose();
    } catch {
      // The dialog shows the action's error.
    }
  }

  return (
    <Dialog
      title={`Hand on ${what}`}
      description={`${plural(doors, "door is", "doors are")} left. Knocked doors stay knocked, and visits still on a phone count when they arrive.`}
      onClose={onClose}
      actions={
        <>
          <WriteError
            title="Not handed on"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="primary"
            disabled={action.isPending || (way === "later" && !laterId)}
            onClick={send}
          >
            Hand on
          </Button>
        </>
      }
    >
      <ChoiceField
        label="To"
        hint={OUTCOMES[way]}
        choices={isManaged ? WAYS : { again: WAYS.again }}
        value={way}
        onChange={(chosen) => setWay(chosen as Way)}
      />
      {!isManaged && (
        <p className="text-muted">Staff or the turf's captain can also send it to a later event.</p>
      )}
      {way === "later" && <LaterEvent eventId={eventId} value={laterId} onChange={setLaterId} />}
      {stillOut.length > 0 && (
        <Notice tone="waiting">
          <strong>Not back yet: {namesOf(stillOut)}.</strong> This takes the turf off their phone.
          Doors that they have not sent yet still look unknocked.
        </Notice>
      )}
      {onPaper.length > 0 && (
        <Notice tone="waiting">
          <strong>On paper: {namesOf(onPaper)}.</strong> Enter the sheet first, or its doors will be
          knocked again. To enter it, give the turf to your own phone.
        </Notice>
      )}
    </Dialog>
  );
}
