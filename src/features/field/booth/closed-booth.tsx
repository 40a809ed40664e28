import { Lock } from "lucide-react";
import { EmptyState } from "#ui/empty-state.tsx";
import { SignUpFrame } from "./sign-up-frame.tsx";
import { UnlockButton } from "./unlock-dialog.tsx";
import { useLanguage } from "./use-language.ts";

/** Still locked, but with nobody to take sign-ups for. */
export function ClosedBooth() {
  const reading = useLanguage();
  const { words } = reading;
  return (
    <SignUpFrame reading={reading} corner={<UnlockButton words={words.leave} />}>
      <EmptyState icon={Lock} heading="h1" title={words.closed}>
        {words.askVolunteer}
      </EmptyState>
    </SignUpFrame>
  );
}
