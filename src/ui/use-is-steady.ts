import { useEffect, useMemo, useState } from "react";

/** Longer than a double tap or a bounce of the thumb, and shorter than any knock or ring. */
const STEADY_MS = 700;

/** False for a moment after each change of `scene`, when a tap was meant for the one before. */
export function useIsSteady(scene: string): boolean {
  // A new one for each change, so that a scene which comes back is unsteady with no render to say so.
  const showing = useMemo(() => ({ scene }), [scene]);
  const [steady, setSteady] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(setSteady, STEADY_MS, showing);
    return () => clearTimeout(timer);
  }, [showing]);
  return steady === showing;
}
