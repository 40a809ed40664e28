import { CircleCheck, CircleDashed } from "lucide-react";
import { useEffect, useState } from "react";
import { canOpenOffline, NEVER_OFFLINE } from "#browser/fitness.ts";
import { Card } from "#ui/card.tsx";
import { useInstallation } from "./installation.ts";

function Check({ isMet, title, children }: { isMet: boolean; title: string; children: string }) {
  return (
    <li className="flex gap-3">
      {isMet ? <CircleCheck className="text-good" /> : <CircleDashed className="text-waiting" />}
      <p>
        <strong className="block">{title}</strong>
        <span className="text-muted">{children}</span>
      </p>
    </li>
  );
}

function offlineWords(isReady: boolean): [title: string, advice: string] {
  if (isReady) return ["Ready offline", "The app opens with no signal."];
  if (!canOpenOffline()) return ["Not ready offline", NEVER_OFFLINE];
  return ["Not ready offline yet", "Keep the app open, with signal, until it has downloaded."];
}

/** What to look at before driving out of range. */
export function ReadinessCard() {
  const { isReadyOffline } = useInstallation();
  const [title, advice] = offlineWords(isReadyOffline);
  const [isPersistent, setIsPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted().then(setIsPersistent), []);

  return (
    <Card title="This device">
      <ul className="grid gap-3">
        <Check isMet={isReadyOffline} title={title}>
          {advice}
        </Check>
        <Check
          isMet={isPersistent}
          title={isPersistent ? "Storage is protected" : "Storage is not protected"}
        >
          {isPersistent
            ? "The browser will not clear it to make room."
            : "The browser may clear it if space runs out. Installing the app usually protects it."}
        </Check>
      </ul>
    </Card>
  );
}
