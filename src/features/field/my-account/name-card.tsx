import { tickerSettings } from "#campaign/dashboard.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { TextField } from "#ui/field.tsx";
import { useAccountFields } from "#widgets/accounts/use-account-fields.ts";
import { type Account, saveName } from "./calls.ts";
import { SettingCard } from "./setting-card.tsx";

export function NameCard({ profile }: Pick<Account, "profile">) {
  const { values, change, bind, submit } = useAccountFields(["firstName", "lastName"], {
    firstName: profile.first_name,
    lastName: profile.last_name,
    allowNameFeatured: profile.allow_name_featured,
  });

  const save = (name: AccountValues) => saveName(profile.user_id, name);

  return (
    <SettingCard title="Name" action="Save name" done="Name saved" {...{ submit, save }}>
      <div className="grid grid-cols-2 gap-3">
        <TextField label="First name" autoComplete="given-name" {...bind("firstName")} />
        <TextField label="Last name" autoComplete="family-name" {...bind("lastName")} />
      </div>
      <Checkbox
        label="Feature my first name"
        description={tickerSettings.consent}
        checked={values.allowNameFeatured}
        onChange={(allowNameFeatured) => change({ allowNameFeatured })}
      />
    </SettingCard>
  );
}
