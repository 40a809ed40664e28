import { useEffect, useEffectEvent } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { ResetProof } from "#backend/password-reset.ts";
import { Button } from "#ui/button.tsx";
import { useToast } from "#ui/toast.tsx";
import { useLinkParameters } from "#ui/use-link-parameters.ts";
import { ResetForm } from "#widgets/accounts/reset-form.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";

function proofIn(link: URLSearchParams): ResetProof | null {
  const token_hash = link.get("code");
  if (token_hash && link.get("type") === "recovery") return { token_hash };

  const [access, refresh] = [link.get("access_token"), link.get("refresh_token")];
  // Their age is not known, so the app renews them before it first uses them.
  return access && refresh ? { tokens: { access, refresh, receivedAt: 0, lifetimeMs: 0 } } : null;
}

export function ResetPasswordPage() {
  const proof = proofIn(useLinkParameters());
  const navigate = useNavigate();
  const toast = useToast();

  function turnAway() {
    toast({ tone: "alert", title: "Invalid or expired reset link. Please request a new one." });
    navigate("/auth", { replace: true });
  }

  const hasProof = proof !== null;
  const onNoProof = useEffectEvent(turnAway);
  useEffect(() => void (hasProof || onNoProof()), [hasProof]);
  if (!proof) return null;

  return (
    <NarrowPage title="Reset Your Password" intro="Choose a new one, of six characters or more.">
      <title>Reset Your Password</title>
      <ResetForm proof={proof} onRefused={turnAway} />
      <Button asChild variant="quiet">
        <Link to="/auth">Back to Login</Link>
      </Button>
    </NarrowPage>
  );
}
