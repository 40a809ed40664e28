import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router-dom";
import type { Member } from "#backend/member.ts";
import { canBeJoined, type PagedEvent } from "#domain/events/public-event.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { sendMemberRsvp } from "./calls.ts";
import { GuestForm } from "./guest-form.tsx";
import { ShiftChoices } from "./shift-choices.tsx";
import { useOpenRsvp } from "./use-open-rsvp.ts";

export type Account = Member & { email: string };

type PanelProps = { event: PagedEvent; account: Account | undefined };

type MemberButtonProps = { account: Account; label: string; askShifts(): string[] | null };

function MemberButton({ account, label, askShifts }: MemberButtonProps) {
  const openRsvp = useOpenRsvp();
  const signing = useMutation({
    mutationFn: (shiftIds: string[]) => sendMemberRsvp(account, shiftIds),
    onSuccess: (token) => openRsvp(token),
  });
  function signUp() {
    const shiftIds = !signing.isPending && askShifts();
    if (shiftIds) signing.mutate(shiftIds);
  }
  return (
    <>
      {signing.error && <Notice tone="alert">{signing.error.message}</Notice>}
      <Button variant="primary" size="large" aria-disabled={signing.isPending} onClick={signUp}>
        {signing.isPending ? "One moment…" : label}
      </Button>
    </>
  );
}

function OpenPanel({ event, account }: PanelProps) {
  const openRsvp = useOpenRsvp();
  const shifts = event.shifts.filter(canBeJoined);
  const [ticked, setTicked] = useState(shifts.length === 1 ? shifts.map(({ id }) => id) : []);
  const [hasTried, setHasTried] = useState(false);
  // A shift can end, or be cancelled, while the page is open.
  const chosen = shifts.filter(({ id }) => ticked.includes(id));
  const shiftIds = chosen.map(({ id }) => id);
  const full = (chosen.length > 0 ? chosen : shifts).map(({ state }) => state === "full");
  const label = full.every(Boolean) ? "Join the waiting list" : "Sign me up";

  function askShifts() {
    setHasTried(true);
    return shiftIds.length > 0 ? shiftIds : null;
  }

  return (
    <>
      <StepHeading title="Save your place">
        {account ? (
          <>
            You are signed in as <strong>{account.email}</strong>, so there is nothing to type.
          </>
        ) : (
          "You need no account."
        )}
      </StepHeading>
      <ShiftChoices
        event={event}
        chosen={shiftIds}
        error={hasTried && chosen.length === 0 ? "Choose a shift." : undefined}
        onChange={setTicked}
      />
      {shifts.some(({ state }) => state === "full") && (
        <p className="-mt-2 text-muted">
          A full shift has a waiting list. When a place opens, the first in line gets it.
        </p>
      )}
      {event.visibility === "draft" ? (
        <Notice tone="waiting">
          This is a preview of a draft. Nobody else can see it or sign up until it is published.
        </Notice>
      ) : account ? (
        <MemberButton {...{ account, label, askShifts }} />
      ) : (
        <GuestForm eventId={event.id} {...{ label, askShifts }} onSent={openRsvp} />
      )}
    </>
  );
}

function ClosedPanel({ event }: { event: PagedEvent }) {
  const [next] = event.other_dates;
  const isOver = event.shifts.some(({ state }) => state === "ended");
  const title = event.is_cancelled
    ? "This event is cancelled"
    : isOver
      ? "This event is over"
      : "No shifts are open";
  return (
    <>
      <StepHeading title={title}>We would be glad to see you at another.</StepHeading>
      <Button asChild variant="primary" size="large">
        <Link to={next ? `/events/${next.id}` : "/events"}>
          {next ? "See the next date" : "See what is coming"}
        </Link>
      </Button>
    </>
  );
}

export function SignUpPanel({ event, account }: PanelProps) {
  const openRsvp = useOpenRsvp();
  const { token } = event;
  if (!event.shifts.some(canBeJoined)) return <ClosedPanel event={event} />;
  if (!token) return <OpenPanel {...{ event, account }} />;
  return (
    <>
      <StepHeading title="You have signed up">
        See the details, add a shift, move or cancel.
      </StepHeading>
      <Button variant="primary" size="large" onClick={() => openRsvp(token)}>
        Open my sign-up
      </Button>
    </>
  );
}
