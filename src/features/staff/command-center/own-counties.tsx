import { MapPin } from "lucide-react";
import { nameCounties } from "#domain/precincts/counties.ts";
import { useOwnCounties } from "#workspace/use-can.ts";

/** Tells an organizer, on every page and on paper, that what they see is not the whole campaign. */
export function OwnCounties() {
  const counties = useOwnCounties();
  if (!counties?.length) return null;
  return (
    <p className="mb-2 flex items-start gap-1.5 text-muted text-sm">
      <MapPin className="mt-0.5 size-4" />
      <span>
        You are looking at <strong className="text-ink">{nameCounties(counties)}</strong> only.
      </span>
    </p>
  );
}
