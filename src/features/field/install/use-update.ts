import { useEffect, useRef, useState } from "react";
import { typedIn } from "#domain/forms/drafts.ts";
import { listDrafts } from "#store/drafts.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { useInstallation } from "./installation.ts";

type TextField = HTMLInputElement | HTMLTextAreaElement;

function isTextInForm(target: EventTarget | null): target is TextField {
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  return isField && target.form !== null && !/checkbox|radio|search/.test(target.type);
}

export type Update = {
  /** "asking" when a reload would lose something that was typed. */
  step: "offered" | "switching" | "asking";
  start(): Promise<void>;
  cancel(): void;
};

/** Null until there is a newer version. It must be in use from the start, to see what is typed. */
export function useUpdate(): Update | null {
  const { switchVersion } = useInstallation();
  const { db } = useWorkspace();
  const [step, setStep] = useState<Update["step"]>("offered");
  const touched = useRef<TextField[]>([]);
  const isWanted = useRef(false);

  // A switch waits for the old worker's requests. Whoever has meanwhile gone back to typing,
  // or has locked the device to a booth, no longer expects a reload.
  useEffect(() => {
    function onInput({ target }: Event): void {
      const others = touched.current.filter((field) => field.isConnected && field !== target);
      touched.current = isTextInForm(target) ? [...others, target] : others;
      isWanted.current = false;
      setStep("offered");
    }
    document.addEventListener("input", onInput);
    return () => {
      isWanted.current = false;
      document.removeEventListener("input", onInput);
    };
  }, []);

  /** Some forms keep no draft, and a full phone stores none. Reading also waits for any write. */
  async function isAllStored(): Promise<boolean> {
    const drafts = await listDrafts(db).catch(() => []);
    const stored = drafts.flatMap(([, draft]) => typedIn(draft));
    return touched.current.every(
      ({ isConnected, value }) => !isConnected || !value.trim() || stored.includes(value),
    );
  }

  async function start(): Promise<void> {
    isWanted.current = true;
    setStep("switching");
    await switchVersion?.();
    const isSafe = await isAllStored();
    if (!isWanted.current) return;
    // Offered again, since on a shared device the browser asks too, and may be told to stay.
    setStep(isSafe ? "offered" : "asking");
    if (isSafe) location.reload();
  }

  return switchVersion && { step, start, cancel: () => setStep("offered") };
}
