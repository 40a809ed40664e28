import { canOpenOffline, NEVER_OFFLINE } from "#browser/fitness.ts";
import { plural } from "#domain/formats/text.ts";
import type { Walk } from "#store/walk-queries.ts";
import { Notice } from "#ui/notice.tsx";
import { useShownMap } from "#widgets/geo/use-shown-map.ts";
import { useWalking } from "./walking.ts";

export function Readiness({ walk: { turf, doors, isWhole } }: { walk: Walk }) {
  const { isAppKept } = useWalking();
  const map = useShownMap();
  if (isWhole && !canOpenOffline()) return <Notice tone="waiting">{NEVER_OFFLINE}</Notice>;
  const lacking =
    (turf?.door_count ?? 0) - doors.filter(({ position }) => position !== null).length;
  const missing = [
    !isAppKept && "the app itself",
    !isWhole && (lacking > 0 ? plural(lacking, "door") : "the latest visits and script"),
  ].filter(Boolean);

  return missing.length > 0 ? (
    <Notice tone="waiting">
      <strong>Still downloading</strong> {missing.join(" and ")}. Keep the app open, with signal.
    </Notice>
  ) : (
    <Notice tone="good">
      <strong>Ready offline</strong>
      {map?.isStored === false && <p>The map is not on this phone. The list works without it.</p>}
    </Notice>
  );
}
