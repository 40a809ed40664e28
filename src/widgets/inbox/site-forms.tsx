import { consentWording } from "#campaign/consent-wording.ts";
import { INQUIRY_TYPES, INTERESTS } from "#domain/inbox/form-choices.ts";
import type { FieldRule, FieldRules } from "#domain/inbox/public-forms.ts";
import { PublicForm } from "./public-form.tsx";

function line(label: string, most: number, autoComplete?: string): FieldRule {
  return { kind: "line", label, most, autoComplete, isRequired: true, isHalf: true };
}

const name = line("Name", 120, "name");
const first_name = line("First name", 60, "given-name");
const last_name = line("Last name", 60, "family-name");
const email: FieldRule = { kind: "email", label: "Email", autoComplete: "email", isHalf: true };
const phone: FieldRule = { kind: "phone", label: "Phone", autoComplete: "tel", isHalf: true };
const message: FieldRule = { kind: "text", label: "Message", most: 5000, isRequired: true };

const email_consent: FieldRule = {
  kind: "consent",
  label: "Send me e-mail updates",
  wording: consentWording.email,
};

const sms_consent: FieldRule = {
  kind: "consent",
  label: "Send me text messages",
  wording: consentWording.text,
  needs: "phone",
};

const SOMETHING_WRONG = { title: "Error", description: "Something went wrong. Please try again." };
const NOT_SENT = { title: "Error sending message", description: "Please try again later." };

export function CardForm({ onSent }: { onSent(): void }) {
  return (
    <PublicForm
      kind="card"
      rules={{ first_name, last_name, email, phone, sms_consent }}
      fixed={{ email_consent: consentWording.email }}
      note={`By connecting, I agree: ${consentWording.email}`}
      labels={["Stay Connected", "Connecting..."]}
      sent={{
        title: "Thank you!",
        description: "I'll be in touch soon with updates from the campaign.",
      }}
      failed={SOMETHING_WRONG}
      onSent={onSent}
    />
  );
}

export function PressForm() {
  return (
    <PublicForm
      kind="press"
      rules={{
        name,
        email,
        organization: { kind: "line", label: "Organization", most: 200, isHalf: true },
        phone,
        inquiry_type: {
          kind: "choice",
          label: "Inquiry type",
          choices: INQUIRY_TYPES,
          isHalf: true,
        },
        subject: line("Subject", 200),
        message,
      }}
      labels={["Send Message", "Sending..."]}
      sent={{
        title: "Message sent successfully!",
        description: "We'll get back to you within 24 hours.",
      }}
      failed={NOT_SENT}
    />
  );
}

export function MessageForm() {
  const interest: FieldRule = { kind: "choice", label: "About", choices: INTERESTS, isHalf: true };
  return (
    <PublicForm
      kind="message"
      rules={{ name, email, phone, interest, message, email_consent }}
      labels={["Send Message", "Sending..."]}
      sent={{ title: "Message sent successfully!", description: "Thank you for writing." }}
      failed={NOT_SENT}
    />
  );
}

export function SubscribeForm() {
  return (
    <PublicForm
      kind="subscription"
      rules={{ email: { ...email, isHalf: false } }}
      fixed={{ email_consent: consentWording.email }}
      note={`By subscribing, I agree: ${consentWording.email}`}
      labels={["Subscribe", "Subscribing..."]}
      sent={{ title: "Thank you!", description: "The campaign has your address." }}
      failed={SOMETHING_WRONG}
    />
  );
}

export type HelpInterest = "volunteer" | "yard-sign" | "event";

const asking = (label: string): FieldRule => ({ kind: "text", label, most: 5000 });

const HELP: Record<HelpInterest, { submit: string; rules: FieldRules }> = {
  volunteer: { submit: "Sign Up to Volunteer", rules: { message: asking("How you can help") } },
  "yard-sign": {
    submit: "Request a Yard Sign",
    rules: { address: { ...line("Address for the sign", 300, "street-address"), isHalf: false } },
  },
  event: { submit: "Offer to Host", rules: { message: asking("What you have in mind") } },
};

/** Give it a `key` of its interest if that can change. */
export function HelpForm({ interest }: { interest: HelpInterest }) {
  const { submit, rules } = HELP[interest];
  return (
    <PublicForm
      kind="help"
      rules={{ first_name, last_name, email, phone, ...rules, email_consent, sms_consent }}
      fixed={{ interest }}
      labels={[submit, "Sending..."]}
      sent={{ title: "Thank you!", description: "Someone from the campaign will be in touch." }}
      failed={SOMETHING_WRONG}
    />
  );
}
