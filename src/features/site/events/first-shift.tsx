import type { Guest } from "#domain/events/guest-form.ts";
import { readAddress } from "#domain/geo/address-text.ts";
import type { FormRow } from "#domain/inbox/public-forms.ts";
import { Button } from "#ui/button.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { NearestShifts } from "./nearest-shifts.tsx";
import { useOpenRsvp } from "./use-open-rsvp.ts";
import { useSendRsvp } from "./use-send-rsvp.ts";

function guestOn(sent: FormRow): Guest {
  return {
    name: sent.name ?? `${sent.first_name} ${sent.last_name}`,
    email: sent.email ?? null,
    phone: sent.phone ?? null,
    email_consent: sent.email_consent ?? null,
    sms_consent: sent.sms_consent ?? null,
  };
}

/** The end of a form on which someone offered to volunteer. */
export function FirstShift({ sent, onDone }: { sent: FormRow; onDone(): void }) {
  const taking = useSendRsvp(useOpenRsvp());
  // The scroll margin keeps the heading clear of the form's thanks.
  return (
    <div className="grid grid-cols-1 gap-4 *:scroll-mt-32">
      <StepHeading eyebrow="We have your name" title="Pick your first shift" takesFocus>
        One tap saves your place. There is nothing more to type.
      </StepHeading>
      <NearestShifts
        homeZipCode={readAddress({ street: sent.address }).zipCode ?? ""}
        empty="No shift has room just now. An organizer will be in touch about the next one."
        taking={taking}
        onTake={({ event, shift }) =>
          taking.mutate({ eventId: event.id, shiftIds: [shift.id], guest: guestOn(sent) })
        }
      />
      <Button onClick={onDone}>Back to the form</Button>
    </div>
  );
}
