import { useState } from "react";
import { unlockWithPassword, unlockWithPin } from "#backend/booth-lock.ts";
import { device } from "#backend/device.ts";
import type { BoothWords } from "#campaign/booth-wording.ts";
import { nextTryAt } from "#domain/booth/lock.ts";
import { useCountdown } from "#ui/use-countdown.ts";
import { beginSession, useDeviceState } from "#workspace/session/session.ts";
import { useWrite } from "#workspace/use-write.ts";

export type Key = "pin" | "password";

type Problem = keyof BoothWords["leave"]["problems"];

export type Unlock = {
  isBusy: boolean;
  /** When the next try is allowed, and how long that is from now. */
  allowedAt: number;
  secondsToWait: number;
  problem: Problem | null;
  /** Resolves with whether it was found wrong. On success the whole booth goes. */
  attempt(secret: string): Promise<boolean>;
};

async function tryPin(pin: string): Promise<Problem | null> {
  return (await unlockWithPin(device, pin)) === "wrong" ? "wrongPin" : null;
}

async function tryPassword(password: string): Promise<Problem | null> {
  const owner = await device.sessions.current();
  const outcome = await unlockWithPassword(device, owner?.email ?? "", password);
  if (outcome === "wrong") return "wrongPassword";
  if (outcome === "unchecked") return "noConnection";
  if (outcome !== "too-soon") await beginSession(outcome, Boolean(owner?.sharedTab));
  return null;
}

export function useUnlock(key: Key): Unlock {
  const booth = useDeviceState()?.booth;
  const wrongTries = key === "pin" ? booth?.wrongPins : booth?.wrongPasswords;
  const allowedAt = nextTryAt(wrongTries, Date.now());
  const secondsToWait = useCountdown(allowedAt);
  const write = useWrite((): Problem => "storage");
  const [problem, setProblem] = useState<Problem | null>(null);

  return {
    isBusy: write.isBusy,
    allowedAt,
    secondsToWait,
    problem: write.error ?? problem,
    async attempt(secret) {
      let found: Problem | null = null;
      await write.run(async () => {
        setProblem(null);
        found = await (key === "pin" ? tryPin : tryPassword)(secret);
        setProblem(found);
      });
      return found === "wrongPin" || found === "wrongPassword";
    },
  };
}
