import { CircleCheck, CircleDashed } from "lucide-react";
import { useEffect, useState } from "react";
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

/** What to look at before driving out of range. */
export function ReadinessCard() {
  const { isReadyOffline } = useInstallation();
  const [isPersistent, setIsPersistent] = useState(false);
  useEffect(() => void navigator.storage.persisted().then(setIsPersistent), []);

  return (
    <Card title="This device">
      <ul className="grid gap-3">
        <Check
          isMet={isReadyOffline}
          title={isReadyOffline ? "Ready offline" : "Not ready offline yet"}
        >
          {isReadyOffline
            ? "The app opens with no signal."
            : "Keep the app open, with signal, until it has downloaded."}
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
