import { useMutation } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCountdown } from "#ui/use-countdown.ts";
import { useSession } from "#workspace/session/session.ts";
import { resendVerification, useVerification } from "./calls.ts";

const NO_ADDRESS = "No email address found. Please try signing up again.";
const FAILED = "Failed to resend confirmation email. Please try again.";

async function sendAgain(userId: string | undefined): Promise<void> {
  if (!userId) throw new Error(`${NO_ADDRESS} If you have an account, log in first.`);
  await resendVerification(userId).catch((error: Error) => {
    throw new Error(`${FAILED} ${error.message}`);
  });
}

/** For whoever is signed in. The countdown is the server's, so a reload does not restart it. */
export function ResendVerification() {
  const session = useSession();
  const { data, dataUpdatedAt, refetch } = useVerification(session?.userId);
  const seconds = useCountdown(dataUpdatedAt + (data?.seconds_until_resend ?? 0) * 1000);
  const resend = useMutation({
    mutationFn: sendAgain,
    onSuccess: () => refetch(),
  });

  return (
    <div className="grid grid-cols-1 gap-2">
      {resend.error && <Notice tone="alert">{resend.error.message}</Notice>}
      {resend.isSuccess && <Notice tone="good">A new e-mail is on its way to you.</Notice>}
      <Button
        className="tabular-nums"
        disabled={session === undefined || seconds > 0 || resend.isPending}
        onClick={() => resend.mutate(session?.userId)}
      >
        <Send className="size-5" />
        {seconds > 0 ? `Resend in ${seconds}s` : "Resend Confirmation Email"}
      </Button>
    </div>
  );
}
