import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { useVerification } from "#widgets/accounts/calls.ts";
import { ChangeEmail } from "#widgets/accounts/change-email.tsx";
import { ResendVerification } from "#widgets/accounts/resend-verification.tsx";
import { VerificationNotice } from "#widgets/accounts/verification-notice.tsx";
import { VerifyByCode } from "#widgets/accounts/verify-by-code.tsx";
import { useProfile, useWorkspace } from "#workspace/workspace.ts";
import { cancelEmailChange } from "./calls.ts";

function AwaitedAddress({ userId, newEmail }: { userId: string; newEmail: string }) {
  const { refetch } = useVerification(userId);
  const cancel = useMutation({
    mutationFn: () => cancelEmailChange(userId),
    onSuccess: () => refetch(),
  });
  return (
    <>
      <Notice tone="waiting">
        Your address has not changed yet. Look for our e-mail to <strong>{newEmail}</strong>. Open
        its link, or type its six digits here.
      </Notice>
      <VerifyByCode userId={userId} />
      <ResendVerification />
      {cancel.error && <Notice tone="alert">{cancel.error.message}</Notice>}
      <Button variant="quiet" aria-disabled={cancel.isPending} onClick={() => cancel.mutate()}>
        Keep my present address
      </Button>
    </>
  );
}

export function EmailCard() {
  const { session, syncNow } = useWorkspace();
  const { userId } = session;
  const status = useVerification(userId).data;
  const onPhone = useProfile();
  const phoneIsBehind =
    status &&
    onPhone &&
    (onPhone.email_verified !== status.email_verified || onPhone.email !== status.email);
  useEffect(() => void (phoneIsBehind && syncNow()), [phoneIsBehind, syncNow]);

  if (!status?.email_verified) {
    return (
      <Card title="Verify your e-mail">
        <VerificationNotice />
      </Card>
    );
  }
  const { email, new_email } = status;
  return (
    <Card title={email}>
      <div className="grid grid-cols-1 gap-3">
        {new_email ? (
          <AwaitedAddress key={new_email} userId={userId} newEmail={new_email} />
        ) : (
          <>
            <VerificationNotice />
            <div className="grid md:justify-end">
              <ChangeEmail label="Change e-mail" {...{ userId, email }} isVerified />
            </div>
          </>
        )}
      </div>
    </Card>
  );
}
