import { useMutation } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { useState } from "react";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Form } from "#ui/form.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { CodeField } from "#widgets/accounts/code-field.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useAsk } from "#workspace/use-server.ts";
import { useSyncSummary, useWorkspace } from "#workspace/workspace.ts";
import { confirmSignIn, sendCode, useIsDeviceKnown } from "./calls.ts";

const REFUSALS: Record<string, string> = {
  wrong: "That is not the code in our latest e-mail. Check it and try again.",
  locked: "That was five wrong tries. Ask for a new code.",
  expired: "That code has expired or been used. Ask for a new one.",
};

function CodeForm({ onConfirmed }: { onConfirmed(): Promise<unknown> }) {
  const { email } = useWorkspace().session;
  const ask = useAsk();
  const [code, setCode] = useState("");

  async function confirm() {
    // A slip of the thumb should not cost one of the five tries.
    if (code.length !== 8) throw new Error("Enter the eight digits from the e-mail.");
    const answer = await ask(confirmSignIn(code));
    if (answer !== "confirmed") throw new Error(REFUSALS[answer]);
  }

  const attempt = useMutation({ mutationFn: confirm, onSuccess: onConfirmed });
  const sending = useMutation({ mutationFn: () => ask(sendCode), onSuccess: attempt.reset });

  return (
    <Card className="grid grid-cols-1 gap-3">
      <p>
        The Command Center shows voters' names and addresses, so a new device also takes a code,
        sent to <strong>{email}</strong>. Sign-ups and doors work without it.
      </p>
      <Button
        variant={sending.isIdle ? "primary" : undefined}
        disabled={sending.isPending}
        onClick={() => sending.mutate()}
      >
        <Mail className="size-5" />
        {sending.isSuccess ? "E-mail me another" : "E-mail me a code"}
      </Button>
      {sending.error && <Notice tone="alert">Not sent. {sending.error.message}</Notice>}
      {sending.isSuccess && <Notice tone="good">It is on its way, and lasts 15 minutes.</Notice>}
      <Form
        className="grid grid-cols-1 gap-3"
        onSubmit={() => attempt.isPending || attempt.mutate()}
      >
        <CodeField value={code} error={attempt.error?.message} onChange={setCode} />
        <Button
          type="submit"
          variant={sending.isIdle ? undefined : "primary"}
          aria-disabled={attempt.isPending}
        >
          {attempt.isPending ? "Confirming…" : "Confirm"}
        </Button>
      </Form>
      <p className="text-muted text-sm">
        No e-mail, even in your spam? Whoever runs the campaign's server can give you a code.
      </p>
    </Card>
  );
}

function UntilDeviceIsKnown() {
  const { syncNow } = useWorkspace();
  const known = useIsDeviceKnown();
  const { problem } = useSyncSummary() ?? {};

  if (known.data === false) return <CodeForm onConfirmed={known.refetch} />;
  if (known.error) return <QueryError title="This device could not be checked" query={known} />;
  if (!known.data || !problem) return <Loading />;
  // The role comes with the next sync.
  return (
    <Notice tone="waiting" action={<Button onClick={syncNow}>Try again</Button>}>
      This device is confirmed, but it could not sync.
    </Notice>
  );
}

/** Stands in for the Command Center while this session cannot use it. */
export function CodePage() {
  const hasEnded = useSyncSummary()?.problem === "signed-out";
  return (
    <div className="mx-auto grid w-full max-w-md grid-cols-1 gap-3">
      <PageHeading title={hasEnded ? "Command Center" : "Confirm this device"} />
      {hasEnded ? <p className="text-muted">Sign in again to open it.</p> : <UntilDeviceIsKnown />}
    </div>
  );
}
