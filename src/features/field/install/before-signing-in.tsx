import { canOpenOffline, NEVER_OFFLINE, whyUnfit } from "#browser/fitness.ts";
import { Notice } from "#ui/notice.tsx";
import { InstallCard } from "./install-card.tsx";

/** What someone should know of this browser before they trust it with their work. */
export function BeforeSigningIn() {
  const unfitness = whyUnfit();
  if (unfitness) return <Notice tone="alert">{unfitness}</Notice>;
  return canOpenOffline() ? <InstallCard /> : <Notice tone="waiting">{NEVER_OFFLINE}</Notice>;
}
