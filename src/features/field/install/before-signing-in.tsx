import { canOpenOffline, NEVER_OFFLINE } from "#browser/fitness.ts";
import { Notice } from "#ui/notice.tsx";
import { useSignInObstacle } from "#workspace/session/obstacle.ts";
import { InstallCard } from "./install-card.tsx";

/** What someone should know of this browser before they trust it with their work. */
export function BeforeSigningIn() {
  const obstacle = useSignInObstacle();
  if (obstacle) return <Notice tone="alert">{obstacle}</Notice>;
  return canOpenOffline() ? <InstallCard /> : <Notice tone="waiting">{NEVER_OFFLINE}</Notice>;
}
