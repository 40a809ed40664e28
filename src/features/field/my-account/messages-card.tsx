import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { useAccountFields } from "#widgets/accounts/use-account-fields.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { type Account, saveMessagePreferences } from "./calls.ts";
import { SettingCard } from "./setting-card.tsx";

type MessagesCardProps = Pick<Account, "preferences"> & { phone: string | null };

export function MessagesCard({ preferences, phone }: MessagesCardProps) {
  const { userId } = useWorkspace().session;
  const [wantsEmail, setWantsEmail] = useState(preferences.email_updates);
  const [wantsTexts, setWantsTexts] = useState(preferences.text_updates);
  // A number that is not shown must not keep anyone from stopping texts.
  const { bind, submit } = useAccountFields(wantsTexts ? ["phone", "smsConsent"] : [], {
    phone: preferences.phone ?? phone ?? "",
    smsConsent: true,
  });

  function save(values: AccountValues) {
    return saveMessagePreferences(userId, { wantsEmail, wantsTexts, phone: values.phone });
  }

  return (
    <SettingCard
      title="Messages"
      action="Save preferences"
      done="Preferences saved"
      {...{ submit, save }}
    >
      <Checkbox
        label="E-mail me"
        description={consentWording.email}
        checked={wantsEmail}
        onChange={setWantsEmail}
      />
      <Checkbox
        label="Text me"
        description={consentWording.text}
        checked={wantsTexts}
        onChange={setWantsTexts}
      />
      {wantsTexts && <TextField label="Phone" type="tel" autoComplete="tel" {...bind("phone")} />}
    </SettingCard>
  );
}
