import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { track } from "#backend/analytics.ts";
import { Button } from "#ui/button.tsx";
import { Form } from "#ui/form.tsx";
import { useVerification, verifyEmailByCode } from "./calls.ts";
import { CodeField } from "./code-field.tsx";

export const ADDRESS_TAKEN = "Another account has signed up with that address since you asked.";

const REFUSALS: Record<string, string> = {
  wrong: "That is not the code in our latest e-mail. Check it and try again.",
  locked: "That was five wrong tries. Use the link in the e-mail, or ask for a new one.",
  taken: ADDRESS_TAKEN,
  expired: "That code has expired. Ask for a new e-mail.",
};

async function verify(userId: string, code: string): Promise<void> {
  // A slip of the thumb should not cost one of the five tries.
  if (code.length !== 6) throw new Error("Enter the six digits from the e-mail.");
  const answer = await verifyEmailByCode(userId, code);
  if (answer !== "verified") throw new Error(REFUSALS[answer]);
  track("email_verified");
}

export function VerifyByCode({ userId }: { userId: string }) {
  const [code, setCode] = useState("");
  const { refetch } = useVerification(userId);
  const attempt = useMutation({
    mutationFn: () => verify(userId, code),
    onSuccess: () => refetch(),
  });

  return (
    <Form className="grid grid-cols-1 gap-3" onSubmit={() => attempt.isPending || attempt.mutate()}>
      <CodeField value={code} error={attempt.error?.message} onChange={setCode} />
      <Button type="submit" variant="primary" aria-disabled={attempt.isPending}>
        {attempt.isPending ? "Verifying…" : "Verify Email"}
      </Button>
    </Form>
  );
}
