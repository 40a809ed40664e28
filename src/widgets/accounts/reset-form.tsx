import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { useNavigate } from "react-router-dom";
import { UNEXPECTED } from "#backend/auth-calls.ts";
import { type ResetProof, redeemReset, setPassword } from "#backend/password-reset.ts";
import type { Tokens } from "#backend/session-store.ts";
import { siteServer } from "#backend/site-server.ts";
import { awaitedCodePath } from "#browser/awaited-code.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { beginSession } from "#workspace/session/session.ts";
import { NEW_PASSWORD, NewPasswordFields } from "./new-password-fields.tsx";
import { useAccountFields } from "./use-account-fields.ts";

type ResetFormProps = {
  proof: ResetProof;
  /** The proof was wrong, spent or too old. */
  onRefused(): void;
  children?: ReactNode;
};

const BAD_PROOF = /^(otp_expired|validation_failed|bad_jwt|session_\w+|user_not_found)$/;

/** The proof is spent only on submit, so a mail scanner that opens the page uses nothing up. */
export function ResetForm({ proof, onRefused, children }: ResetFormProps) {
  const { values, change, bind, submit } = useAccountFields(NEW_PASSWORD);
  const redeemed = useRef<Tokens>(null);
  const navigate = useNavigate();
  const toast = useToast();

  function fail({ code, message }: { code: string | null; message: string }): void {
    if (!BAD_PROOF.test(code ?? "")) throw new Error(message);
    redeemed.current = null;
    onRefused();
  }

  async function reset({ password, isShared }: AccountValues): Promise<void> {
    const tokens = await redeemReset(
      siteServer,
      redeemed.current ? { tokens: redeemed.current } : proof,
    );
    if (!tokens.ok) return fail(tokens);
    redeemed.current = tokens.value;

    const session = await setPassword(siteServer, tokens.value, password);
    if (!session.ok) return fail(session);
    const destination = awaitedCodePath() ?? "/dashboard";
    await beginSession(session.value, isShared).catch((cause) => {
      throw new Error(UNEXPECTED, { cause });
    });
    toast({ title: "Password updated", description: "Your other devices will ask for it." });
    navigate(destination, { replace: true });
  }

  const attempt = useMutation({ mutationFn: reset });

  function send(form: HTMLFormElement) {
    const checked = submit(form);
    if (checked && !attempt.isPending) attempt.mutate(checked);
  }

  return (
    <Form onSubmit={send} className="grid grid-cols-1 gap-3">
      {children}
      <NewPasswordFields bind={bind} />
      <Checkbox
        label="This is a shared device"
        description="Stay signed in for this tab only."
        checked={values.isShared}
        onChange={(isShared) => change({ isShared })}
      />
      {attempt.error && <Notice tone="alert">{attempt.error.message}</Notice>}
      <Button type="submit" variant="primary" aria-disabled={attempt.isPending}>
        {attempt.isPending ? "Updating…" : "Update Password"}
      </Button>
    </Form>
  );
}
