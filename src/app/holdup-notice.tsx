import { useSyncExternalStore } from "react";
import { currentHoldup, watchHoldup } from "#browser/long-waits.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";

const WORDS = {
  storage: "This phone's storage is not responding.",
  "another-tab": "Another tab is holding this one up.",
};

/** Above every screen, dialogs too, for as long as something has been waited for too long. */
export function HoldupNotice() {
  const holdup = useSyncExternalStore(watchHoldup, currentHoldup, () => undefined);
  if (!holdup) return null;
  const reload = (
    <Button variant="quiet" className="underline" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <div className="pointer-events-auto sticky top-0 z-60 bg-alert-soft cramped:relative">
      <Notice tone="alert" action={reload} className="mx-auto max-w-5xl">
        <strong>{WORDS[holdup]}</strong> Close this site's other tabs. If that does not help, copy
        down anything that you have not saved, then reload.
      </Notice>
    </div>
  );
}
