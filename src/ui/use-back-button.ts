import { useEffect, useEffectEvent } from "react";

const isOnOwnStep = () => history.state?.isDialogStep === true;

/** The router's own state is copied, so it takes both steps for one place. */
function addStep(): void {
  if (!isOnOwnStep()) history.pushState({ ...history.state, isDialogStep: true }, "");
}

/**
 * Gives a dialog a step of its own in the history, so that Back reaches it and not the page behind.
 * `onBack` says whether the dialog stays open. To leave the page from it, navigate with `replace`.
 */
export function useBackButton(isWanted: boolean, onBack: () => boolean): void {
  const staysOpen = useEffectEvent(onBack);
  useEffect(() => {
    if (!isWanted) return;
    const onPop = () => staysOpen() && addStep();
    addStep();
    addEventListener("popstate", onPop);
    return () => {
      removeEventListener("popstate", onPop);
      if (isOnOwnStep()) history.back();
    };
  }, [isWanted]);
}
