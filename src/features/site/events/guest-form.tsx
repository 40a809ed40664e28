import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { checkGuestForm, EMPTY_GUEST, formOf, type Guest } from "#domain/events/guest-form.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { FieldNote, TextField } from "#ui/field.tsx";
import { focusFirstError } from "#ui/focus-first-error.ts";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { EmailHint } from "#widgets/forms/email-hint.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { BotTrap, trapIn } from "#widgets/inbox/bot-trap.tsx";
import { NO_SIGNAL } from "#widgets/inbox/public-form.tsx";
import { NoConnectionError } from "./calls.ts";
import { useSendRsvp } from "./use-send-rsvp.ts";

type GuestFormProps = {
  eventId: string;
  label: string;
  /** Null while none is chosen, which whoever shows the shifts then says. */
  askShifts(): string[] | null;
  /** The sign-up that this one replaces. */
  corrected?: { token: string; guest: Guest | undefined };
  onSent(token: string, guest: Guest): void;
};

export function GuestForm({ eventId, label, askShifts, corrected, onSent }: GuestFormProps) {
  const [form, setForm] = useState(corrected?.guest ? formOf(corrected.guest) : EMPTY_GUEST);
  const [isInEmail, setIsInEmail] = useState(false);
  const { errors, submit } = useCheckedForm(checkGuestForm(form));
  const sending = useSendRsvp(onSent, corrected?.token);
  const isOffline = sending.error instanceof NoConnectionError;
  const isBusy = sending.isPending || sending.isSuccess;

  const field = (name: "name" | "email" | "phone") => ({
    value: form[name],
    error: errors[name],
    readOnly: isBusy,
    onChange: (value: string) => setForm({ ...form, [name]: value }),
  });
  const box = (name: "email_consent" | "sms_consent", wording: string) => ({
    description: wording,
    checked: form[name] !== "",
    onChange: (isTicked: boolean) => setForm({ ...form, [name]: isTicked ? wording : "" }),
  });

  function send(element: HTMLFormElement) {
    if (isBusy) return;
    const guest = submit(element);
    const shiftIds = askShifts();
    if (!shiftIds) focusFirstError(element.parentElement ?? element, askShifts);
    else if (guest) sending.mutate({ eventId, shiftIds, guest, website: trapIn(element) });
  }

  return (
    <Form onSubmit={send} className="grid grid-cols-1 gap-3">
      <TextField label="Name" autoComplete="name" {...field("name")} />
      <TextField
        label="Email"
        type="email"
        autoComplete="email"
        {...field("email")}
        onFocus={() => setIsInEmail(true)}
        onBlur={() => setIsInEmail(false)}
        hint={
          <EmailHint email={form.email} isTyping={isInEmail} onAccept={field("email").onChange} />
        }
      />
      <TextField
        label="Phone"
        type="tel"
        autoComplete="tel"
        {...field("phone")}
        hint={<FieldNote>An e-mail address or a phone number is enough.</FieldNote>}
      />
      <Checkbox label="Send me e-mail updates" {...box("email_consent", consentWording.email)} />
      <Checkbox label="Send me text messages" {...box("sms_consent", consentWording.text)} />
      {form.phone && !form.email && !form.sms_consent && (
        <Notice tone="waiting">
          To get your confirmation, a reminder and any change by text, tick the box for texts.
        </Notice>
      )}
      <BotTrap />
      {sending.error && (
        <Notice tone="alert">{isOffline ? NO_SIGNAL : sending.error.message}</Notice>
      )}
      <Button type="submit" variant="primary" size="large" aria-disabled={isBusy}>
        {isBusy ? "Sending..." : isOffline ? "Send again" : label}
      </Button>
    </Form>
  );
}
