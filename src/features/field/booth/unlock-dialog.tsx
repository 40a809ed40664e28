import { Lock } from "lucide-react";
import { useState } from "react";
import type { BoothWords } from "#campaign/booth-wording.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { useSyncSummary } from "#workspace/workspace.ts";
import { SecretField } from "./secret-field.tsx";
import { type Key, useUnlock } from "./use-unlock.ts";

type Words = { words: BoothWords["leave"] };

/** So that the owner can see that all has gone, without unlocking. */
function Unsent({ words }: Words) {
  const summary = useSyncSummary();
  if (!summary) return null;
  const count = summary.waiting + summary.refused;
  if (count === 0) return <Notice tone="good">{words.allSent}</Notice>;
  return (
    <Notice tone="plain">
      {words.waiting(count)} {summary.problem === "signed-out" && words.signedOut}
    </Notice>
  );
}

type UnlockDialogProps = Words & { by: Key; onChange(by: Key | null): void };

function UnlockDialog({ words, by, onChange }: UnlockDialogProps) {
  const { isBusy, secondsToWait, problem, attempt } = useUnlock(by);
  const [secret, setSecret] = useState("");
  const isPin = by === "pin";
  const canTry = secret !== "" && secondsToWait === 0 && !isBusy;

  async function submit() {
    if (canTry && (await attempt(secret))) setSecret("");
  }

  return (
    <Dialog
      title={words.title}
      description={isPin ? words.description : words.passwordHint}
      closeLabel={words.close}
      onClose={() => onChange(null)}
      onSubmit={submit}
      actions={
        <>
          <Button onClick={() => onChange(isPin ? "password" : "pin")}>
            {isPin ? words.forgot : words.usePin}
          </Button>
          <Button type="submit" variant="primary" disabled={!canTry}>
            {words.unlock}
          </Button>
        </>
      }
    >
      <SecretField
        label={words[by]}
        inputMode={isPin ? "numeric" : "text"}
        value={secret}
        onChange={setSecret}
        error={problem ? words.problems[problem] : undefined}
      />
      {secondsToWait > 0 && (
        <Notice tone="waiting">
          {words.tooMany} <span aria-live="off">{words.wait(secondsToWait)}</span>
        </Notice>
      )}
      <Unsent words={words} />
    </Dialog>
  );
}

export function UnlockButton({ words }: Words) {
  const [by, setBy] = useState<Key | null>(null);
  return (
    <>
      <Button variant="quiet" className="px-2! text-sm" onClick={() => setBy("pin")}>
        <Lock className="size-4" />
        {words.button}
      </Button>
      {by && <UnlockDialog key={by} {...{ words, by }} onChange={setBy} />}
    </>
  );
}
