import { type ComponentType, startTransition, useEffect, useState } from "react";
import { playerSettings } from "#campaign/recordings.ts";

type PlayerProps = { isInFieldApp: boolean };

/** Above the routes, so that it plays on across pages. No page waits for it, or fails with it. */
export function PlayerSlot(props: PlayerProps) {
  const [Player, setPlayer] = useState<ComponentType<PlayerProps> | null>(null);
  useEffect(() => {
    if (!playerSettings.isOn) return;
    import("#features/site/player/floating-player.tsx").then(
      ({ FloatingPlayer }) => startTransition(() => setPlayer(() => FloatingPlayer)),
      console.error,
    );
  }, []);
  return Player && <Player {...props} />;
}
