import { useEffect, useState } from "react";
import { ONLY } from "#domain/sync/records.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

/** A `src` for the signed-in person's photo, a queued one too. It comes from this phone. */
export function useAvatar(): string | null {
  const bytes = usePhoneQuery((db) => db.photo.get(ONLY))?.bytes;
  const [source, setSource] = useState<string | null>(null);

  useEffect(() => {
    if (!bytes) return setSource(null);
    const url = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [bytes]);

  return source;
}
