import { useState } from "react";
import { CodeField } from "./code-field.tsx";
import { ResetForm } from "./reset-form.tsx";

const REFUSED = "That code is wrong or has expired. Check it, or ask for a new e-mail.";

/** On an iPhone the e-mail's link opens Safari, and not the installed app. */
export function ResetByCode({ email }: { email: string }) {
  const [token, setToken] = useState("");
  const [refusedToken, setRefusedToken] = useState<string>();
  return (
    <ResetForm proof={{ email, token }} onRefused={() => setRefusedToken(token)}>
      <CodeField
        value={token}
        error={token === refusedToken ? REFUSED : undefined}
        onChange={setToken}
      />
    </ResetForm>
  );
}
