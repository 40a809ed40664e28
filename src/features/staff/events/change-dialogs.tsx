import { useState } from "react";
import { useNavigate } from "react-router-dom";
import type { OrganizedEvent } from "#domain/events/organized-event.ts";
import { movesAnyone, type Plan, VISIBILITIES } from "#domain/events/plan.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { FieldNote } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { useListPath } from "./back-to-events.tsx";
import { cancelEvent, deleteEvent, PLANS, saveEvent } from "./calls.ts";
import { WHO_SEES } from "./plan-fields.tsx";

type ChangeProps = { event: OrganizedEvent; onClose(): void };

/** The choice between this week and the later ones too, and whom that touches. */
function useWeeks(event: OrganizedEvent, startsWithLater = false) {
  const [withLater, setWithLater] = useState(startsWithLater);
  const signedUp = withLater ? event.signed_up_with_later : event.signed_up;
  return {
    withLater,
    choice: event.later > 0 && (
      <ChoiceField
        label="Which weeks"
        choices={{ one: "Only this one", later: `This and ${plural(event.later, "later week")}` }}
        value={withLater ? "later" : "one"}
        onChange={(weeks) => setWithLater(weeks === "later")}
      />
    ),
    told: (ofWhat: string) => (
      <Notice tone={signedUp > 0 ? "waiting" : "plain"}>
        {signedUp > 0
          ? `${plural(signedUp, "person is", "people are")} signed up. Those who can be reached by e-mail or text will be told ${ofWhat}.`
          : "Nobody is signed up for a shift that is still to come."}
      </Notice>
    ),
  };
}

export function SaveDialog(props: ChangeProps & { plan: Plan; onSave(withLater: boolean): void }) {
  const { event, plan, onSave, onClose } = props;
  const weeks = useWeeks(event);
  return (
    <Dialog
      title="Save these changes?"
      description={
        event.later > 0
          ? "Later weeks can take what you changed, and keep the rest."
          : "A shift that you removed is cancelled if anyone signed up for it."
      }
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Keep editing</Button>
          <Button variant="primary" onClick={() => onSave(weeks.withLater)}>
            Save
          </Button>
        </>
      }
    >
      {weeks.choice}
      {movesAnyone(event.plan, plan) && weeks.told("if their shift’s time or place changes")}
    </Dialog>
  );
}

export function PublishDialog({ event, onClose }: ChangeProps) {
  const [visibility, setVisibility] = useState<Plan["visibility"]>("public");
  const weeks = useWeeks(event, true);
  return (
    <ActionDialog
      title="Publish this event?"
      description="People can sign up as soon as it is published."
      confirm="Publish"
      changes={PLANS}
      call={saveEvent({ ...event.plan, visibility }, event.version, weeks.withLater)}
      done={() => ({ title: "Event published" })}
      onClose={onClose}
    >
      <ChoiceField
        label="Who can see it"
        choices={{ public: VISIBILITIES.public, link: VISIBILITIES.link }}
        hint={<FieldNote>{WHO_SEES[visibility]}</FieldNote>}
        value={visibility}
        onChange={(chosen) => setVisibility(chosen as Plan["visibility"])}
      />
      {weeks.choice}
    </ActionDialog>
  );
}

export function CancelDialog({ event, onClose }: ChangeProps) {
  const weeks = useWeeks(event);
  return (
    <ActionDialog
      title="Cancel this event?"
      description="This cannot be undone, though you can copy the event."
      confirm="Cancel event"
      keep="Keep it"
      variant="danger"
      changes={PLANS}
      call={cancelEvent(event.plan.id, weeks.withLater)}
      done={() => ({ title: "Event cancelled" })}
      onClose={onClose}
    >
      {weeks.choice}
      {weeks.told("that it is off")}
    </ActionDialog>
  );
}

export function DeleteDialog({ event, onClose }: ChangeProps) {
  const weeks = useWeeks(event);
  const navigate = useNavigate();
  const listPath = useListPath();
  return (
    <ActionDialog
      title="Delete this event?"
      description="Its page and its link stop working. This cannot be undone."
      confirm="Delete"
      variant="danger"
      // Not its own query, which could only fail now. The list is read again as it opens.
      changes="deleted events"
      call={deleteEvent(event.plan.id, weeks.withLater)}
      done={() => {
        navigate(listPath, { replace: true });
        return { title: "Event deleted" };
      }}
      onClose={onClose}
    >
      {weeks.choice}
    </ActionDialog>
  );
}
