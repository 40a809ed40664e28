import { useState } from "react";
import { IF_STOPPED, IF_UNSUBSCRIBED } from "#domain/consent/opt-out-words.ts";
import type { Guest } from "#domain/events/guest-form.ts";
import { canBeJoined } from "#domain/events/public-event.ts";
import { ownShifts, type RsvpView } from "#domain/events/rsvp-view.ts";
import { isTextable } from "#domain/formats/phone.ts";
import { Button } from "#ui/button.tsx";
import { shareLink } from "#ui/share-link.ts";
import { useToast } from "#ui/toast.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { GuestForm } from "./guest-form.tsx";
import { rsvpLink } from "./save-to-calendar.ts";

/** Everyone reads this, so it tells nothing of whoever was named. */
export const IF_SIGNED_UP_BEFORE =
  "If you had already signed up for a shift another way, that sign-up stands and you are counted " +
  "once. Change or cancel it by the link in its confirmation.";

const IF_NO_MAIL = "An address that has unsubscribed from our e-mail gets none, so save your link.";

function WhereWeWrite({ guest }: { guest: Guest }) {
  const number = guest.sms_consent && guest.phone && isTextable(guest.phone) && guest.phone;
  const address = guest.email ?? number;
  if (!address) {
    return (
      <p>
        We have your number, <strong>{guest.phone}</strong>, but may not text it. Save your link: it
        is your only way back to this page.
      </p>
    );
  }
  return (
    <p>
      A confirmation is on its way to <strong>{address}</strong>.
    </p>
  );
}

type FormReceiptProps = {
  token: string;
  rsvp: RsvpView;
  /** What was typed, until the page is left or reloaded. */
  guest: Guest | undefined;
  onCorrected(token: string, guest: Guest): void;
};

/** For someone who has just sent the form: where we will write, and the way to mend it. */
export function FormReceipt({ token, rsvp, guest, onCorrected }: FormReceiptProps) {
  const [isCorrecting, setIsCorrecting] = useState(false);
  const toast = useToast();
  const shiftIds = ownShifts(rsvp)
    .filter(({ shift }) => canBeJoined(shift))
    .map(({ shift }) => shift.id);
  if (shiftIds.length === 0) return null;

  if (isCorrecting) {
    return (
      <div className="grid grid-cols-1 gap-3 rounded-card border border-line p-4">
        <StepHeading title="Correct your details" takesFocus>
          You keep your place, or your turn.
        </StepHeading>
        <GuestForm
          eventId={rsvp.event.id}
          label="Save"
          askShifts={() => shiftIds}
          corrected={{ token, guest }}
          onSent={(...sent) => {
            setIsCorrecting(false);
            onCorrected(...sent);
          }}
        />
        <Button variant="quiet" onClick={() => setIsCorrecting(false)}>
          Leave them as they are
        </Button>
      </div>
    );
  }

  const caveats = [
    guest?.email && (guest.email_consent ? IF_UNSUBSCRIBED : IF_NO_MAIL),
    guest?.sms_consent && IF_STOPPED,
  ];
  return (
    <div className="grid grid-cols-1 gap-3 rounded-card bg-sunken p-4">
      {guest && <WhereWeWrite guest={guest} />}
      <div className="flex flex-wrap gap-2 *:grow">
        {rsvp.is_correctable && (
          <Button onClick={() => setIsCorrecting(true)}>Correct my details</Button>
        )}
        <Button onClick={() => shareLink({ url: rsvpLink(token) }, toast)}>Save my link</Button>
      </div>
      <p className="text-muted text-sm">
        {[IF_SIGNED_UP_BEFORE, ...caveats].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
