import { Lock } from "lucide-react";
import { useState } from "react";
import type { BoothWords } from "#campaign/booth-wording.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { useTimeLeft } from "#ui/use-time-left.ts";
import { useSyncSummary } from "#workspace/workspace.ts";
import { SecretField } from "./secret-field.tsx";
import { type Key, useUnlock } from "./use-unlock.ts";

/** Left open, it would stand between the next visitor and the form. */
const ABANDONED_AFTER_S = 90;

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

type KeyDialogProps = Words & { by: Key; onChange(by: Key): void; onClose(): void };

function KeyDialog({ words, by, onChange, onClose }: KeyDialogProps) {
  const { isBusy, allowedAt, secondsToWait, problem, attempt } = useUnlock(by);
  const [openedAt] = useState(Date.now);
  useTimeLeft(ABANDONED_AFTER_S, onClose, Math.max(openedAt, allowedAt));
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
      onClose={onClose}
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

export function UnlockDialog({ words, onClose }: Words & { onClose(): void }) {
  const [by, setBy] = useState<Key>("pin");
  return <KeyDialog key={by} {...{ words, by, onClose }} onChange={setBy} />;
}

export function ExitButton({ words, onClick }: Words & { onClick(): void }) {
  return (
    <Button variant="quiet" className="px-2! text-sm" onClick={onClick}>
      <Lock className="size-4" />
      {words.button}
    </Button>
  );
}

/** The button with its dialog, for a screen that stays put. */
export function UnlockButton({ words }: Words) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <ExitButton words={words} onClick={() => setIsOpen(true)} />
      {isOpen && <UnlockDialog words={words} onClose={() => setIsOpen(false)} />}
    </>
  );
}
