import { type AccountValues, SHORTEST_PASSWORD } from "#domain/accounts/account-form.ts";
import { TextField } from "#ui/field.tsx";
import type { AccountFields } from "./use-account-fields.ts";

export const NEW_PASSWORD = ["password", "confirmPassword"] satisfies (keyof AccountValues)[];

export function NewPasswordFields({ bind }: Pick<AccountFields, "bind">) {
  const secret = { type: "password", autoComplete: "new-password", minLength: SHORTEST_PASSWORD };
  return (
    <>
      <TextField
        label="New password"
        placeholder={`At least ${SHORTEST_PASSWORD} characters`}
        {...secret}
        {...bind("password")}
      />
      <TextField label="Confirm new password" {...secret} {...bind("confirmPassword")} />
    </>
  );
}
