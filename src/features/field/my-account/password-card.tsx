import { useQueryClient } from "@tanstack/react-query";
import { signIn } from "#backend/auth.ts";
import { device } from "#backend/device.ts";
import { setPassword } from "#backend/password-reset.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { TextField } from "#ui/field.tsx";
import { NEW_PASSWORD, NewPasswordFields } from "#widgets/accounts/new-password-fields.tsx";
import { useAccountFields } from "#widgets/accounts/use-account-fields.ts";
import { renewSession } from "#workspace/session/session.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { SettingCard } from "./setting-card.tsx";

export function PasswordCard() {
  const { session, syncNow } = useWorkspace();
  const queryClient = useQueryClient();
  const { change, bind, submit } = useAccountFields(["currentPassword", ...NEW_PASSWORD]);

  // Signing in afresh proves the old password. That session is the one which outlives the change.
  async function save({ currentPassword, password }: AccountValues) {
    const proof = await signIn(device.server, { email: session.email, password: currentPassword });
    if (!proof.ok) throw new Error(proof.message);
    const { tokens } = proof.session;
    await renewSession({ ...session, tokens });

    const changed = await setPassword(device.server, tokens, password);
    if (!changed.ok) throw new Error(changed.message);
    change({ currentPassword: "", password: "", confirmPassword: "" });
    // The list of devices has changed, and the server has forgotten this one's key.
    void syncNow().then(() => queryClient.invalidateQueries());
  }

  return (
    <SettingCard
      title="Password"
      action="Change password"
      done="Password changed. Your other devices will ask for it."
      {...{ submit, save }}
    >
      <input hidden readOnly autoComplete="username" value={session.email} />
      <TextField
        label="Current password"
        type="password"
        autoComplete="current-password"
        {...bind("currentPassword")}
      />
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <NewPasswordFields bind={bind} />
      </div>
    </SettingCard>
  );
}
