import { type ReactNode, useState } from "react";
import type { BoothWords } from "#campaign/booth-wording.ts";
import { checkSignUp } from "#domain/booth/sign-up-form.ts";
import {
  type ContactEntry,
  type ContactForm,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useNoAutofill } from "#ui/use-no-autofill.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";

const AUTOFILL = {
  contact_name: "name",
  contact_email: "email",
  contact_phone_number: "tel",
  address: "street-address",
};

export type Failure = keyof BoothWords["failures"];

type SignUpFormProps = {
  words: BoothWords;
  /** Only there may the browser suggest anything. */
  isOwnPhone?: boolean;
  /** What they sent before, to correct. */
  first?: ContactEntry;
  isBusy: boolean;
  failure: Failure | null;
  onSubmit(entry: ContactEntry, element: HTMLFormElement): void;
  /** Beside the button. */
  children: ReactNode;
};

/** What is typed lives here and nowhere else: it is no draft, and is gone when this is. */
export function SignUpForm(props: SignUpFormProps) {
  const { words, isOwnPhone, isBusy, failure, onSubmit, children } = props;
  const [form, setForm] = useState<ContactForm>(() => toContactForm(props.first ?? {}));
  const { errors, submit } = useCheckedForm(checkSignUp(form, words.problems));
  const noAutofill = useNoAutofill();

  const bind = (field: keyof typeof AUTOFILL) => ({
    value: form[field],
    error: errors[field],
    onChange: (value: string) => setForm((typed) => ({ ...typed, [field]: value })),
    readOnly: isBusy,
    autoCorrect: "off",
    spellCheck: false,
    ...(isOwnPhone ? { autoComplete: AUTOFILL[field] } : noAutofill),
  });

  const consent = (channel: "email" | "text") => (
    <Checkbox
      label={words.agree[channel]}
      description={words.consent[channel]}
      checked={form[`${channel}_consent`]}
      onChange={(isTicked) => setForm({ ...form, [`${channel}_consent`]: isTicked })}
    />
  );

  function send(element: HTMLFormElement) {
    const entry = !isBusy && submit(element);
    if (entry) onSubmit(entry, element);
  }

  return (
    <Form onSubmit={send} className="grid grid-cols-1 items-start gap-3 sm:grid-cols-2">
      <div className="col-span-full">
        <h1 className="font-display font-semibold text-3xl tracking-tight">{words.title}</h1>
        <p className="text-muted">{words.lead}</p>
      </div>
      <TextField label={words.name} autoCapitalize="words" {...bind("contact_name")} />
      <TextField
        label={words.email}
        inputMode="email"
        autoCapitalize="none"
        {...bind("contact_email")}
      />
      <TextField label={words.phone} type="tel" {...bind("contact_phone_number")} />
      <TextField
        label={words.address}
        placeholder={words.addressHint}
        autoCapitalize="words"
        {...bind("address")}
      />
      <div className="col-span-full grid gap-2">
        {consent("email")}
        {consent("text")}
        {failure && <Notice tone="alert">{words.failures[failure]}</Notice>}
      </div>
      <div className="col-span-full flex flex-wrap gap-3">
        <Button
          type="submit"
          variant="primary"
          size="large"
          className="grow-3"
          aria-disabled={isBusy}
        >
          {isBusy ? words.sending : words.submit}
        </Button>
        {children}
      </div>
    </Form>
  );
}
