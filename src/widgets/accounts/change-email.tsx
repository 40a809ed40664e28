import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { type AccountValues, checkAccount } from "#domain/accounts/account-form.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { EmailHint } from "#widgets/forms/email-hint.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { changeEmail, usePreferences } from "./calls.ts";
import { useAccountValues } from "./use-account-values.ts";

type Member = { userId: string; email: string; isVerified: boolean };

function ChangeEmailDialog({ userId, email, isVerified, onClose }: Member & { onClose(): void }) {
  const { values, change } = useAccountValues();
  const getsEmail = usePreferences(userId).data?.email_updates ?? false;
  const [ticked, setTicked] = useState<boolean>();
  const wantsEmail = ticked ?? getsEmail;
  const queryClient = useQueryClient();
  const toast = useToast();

  async function save(checked: AccountValues) {
    const consent = wantsEmail ? consentWording.email : undefined;
    // A reply can be lost after the change was made.
    await changeEmail(userId, checked, consent).finally(
      () => void queryClient.invalidateQueries({ queryKey: ["verification"] }),
    );
    toast({
      title: isVerified ? "Check your new address" : "Address changed",
      description: `Our e-mail is on its way to ${checked.email}.`,
    });
  }

  return (
    <FormDialog
      title="Change your e-mail"
      description={
        isVerified
          ? `You keep ${email} until you confirm the new address. We tell the old one of the change.`
          : `The new address takes the place of ${email} at once, and you log in with it.`
      }
      submitLabel="Change address"
      failure="Not changed"
      explain={(cause) => (cause as Error).message}
      checked={checkAccount(values, ["email", "currentPassword"])}
      isChanged={values.email !== ""}
      onSave={save}
      onClose={onClose}
    >
      {({ errors, isLocked }) => (
        <>
          <TextField
            label="New e-mail"
            type="email"
            autoComplete="off"
            readOnly={isLocked}
            value={values.email}
            error={errors.email}
            onChange={(typed) => change({ email: typed })}
            hint={
              <EmailHint
                email={values.email}
                isTyping
                onAccept={(suggested) => change({ email: suggested })}
              />
            }
          />
          <input hidden readOnly autoComplete="username" value={email} />
          <TextField
            label="Your password"
            type="password"
            autoComplete="current-password"
            readOnly={isLocked}
            value={values.currentPassword}
            error={errors.currentPassword}
            onChange={(currentPassword) => change({ currentPassword })}
          />
          <Checkbox
            label="Send updates to the new address"
            description={consentWording.email}
            checked={wantsEmail}
            onChange={setTicked}
          />
        </>
      )}
    </FormDialog>
  );
}

export function ChangeEmail({ label, ...member }: Member & { label: string }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{label}</Button>
      {isOpen && <ChangeEmailDialog {...member} onClose={() => setIsOpen(false)} />}
    </>
  );
}
