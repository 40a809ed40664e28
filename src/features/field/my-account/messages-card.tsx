import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { emailCaveat, type Preferences, textCaveat } from "#domain/consent/preferences.ts";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { FieldNote, TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { usePreferences, useVerification } from "#widgets/accounts/calls.ts";
import { useAccountFields } from "#widgets/accounts/use-account-fields.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { saveMessagePreferences } from "./calls.ts";
import { SettingCard } from "./setting-card.tsx";

type ChoicesProps = {
  saved: Preferences;
  isVerified: boolean;
  phone: string | null;
  reread(): Promise<unknown>;
};

function Choices({ saved, isVerified, phone, reread }: ChoicesProps) {
  const { userId } = useWorkspace().session;
  // A box that they have not touched shows what the server has, which verifying can change.
  const [touched, setTouched] = useState<{ wantsEmail?: boolean; wantsTexts?: boolean }>({});
  const { wantsEmail = saved.email_updates, wantsTexts = saved.text_updates } = touched;
  // A number that is not shown must not keep anyone from stopping texts.
  const { bind, submit } = useAccountFields(wantsTexts ? ["phone", "smsConsent"] : [], {
    phone: saved.phone ?? phone ?? "",
    smsConsent: true,
  });

  async function save(values: AccountValues) {
    await saveMessagePreferences(userId, { wantsEmail, wantsTexts, phone: values.phone });
    await reread();
  }

  const caveat = wantsEmail && emailCaveat(saved, isVerified);
  return (
    <SettingCard
      title="Messages"
      action="Save preferences"
      done="Preferences saved"
      {...{ submit, save }}
    >
      <div>
        <Checkbox
          label="E-mail me"
          description={consentWording.email}
          checked={wantsEmail}
          onChange={(isOn) => setTouched({ ...touched, wantsEmail: isOn })}
        />
        {caveat && <FieldNote>{caveat}</FieldNote>}
      </div>
      <Checkbox
        label="Text me"
        description={consentWording.text}
        checked={wantsTexts}
        onChange={(isOn) => setTouched({ ...touched, wantsTexts: isOn })}
      />
      {wantsTexts && (
        <TextField
          label="Phone"
          type="tel"
          autoComplete="tel"
          hint={<FieldNote>{textCaveat(isVerified)}</FieldNote>}
          {...bind("phone")}
        />
      )}
    </SettingCard>
  );
}

export function MessagesCard({ phone }: { phone: string | null }) {
  const { userId } = useWorkspace().session;
  const preferences = usePreferences(userId);
  const status = useVerification(userId).data;
  if (!preferences.data) {
    return (
      <Card title="Messages">
        <QueryError title="Your preferences could not be fetched" query={preferences} />
        {!preferences.error && <Loading />}
      </Card>
    );
  }
  return (
    <Choices
      key={status?.email}
      saved={preferences.data}
      isVerified={status?.email_verified ?? false}
      phone={phone}
      reread={preferences.refetch}
    />
  );
}
