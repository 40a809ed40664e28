import { DoorClosed } from "lucide-react";
import { Link, Outlet } from "react-router-dom";
import { clearBookmark } from "#store/walk-queries.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { useWalking } from "./walking.ts";

/** Stands in for a turf that has left the phone, so that no other takes its place unnoticed. */
export function UnlessTurfIsLost() {
  const { db } = useWorkspace();
  const walking = useWalking();
  const { lostTurf, hasSynced } = walking;
  if (!lostTurf) return <Outlet context={walking} />;

  return (
    <EmptyState
      icon={DoorClosed}
      heading="h1"
      title={hasSynced ? `Your time on ${lostTurf} has ended` : `${lostTurf} is not on this phone`}
      action={
        <Button asChild variant="primary">
          <Link to="/doors/turf" onClick={() => clearBookmark(db).catch(console.error)}>
            Continue
          </Link>
        </Button>
      }
    >
      <title>Doors</title>
      {hasSynced
        ? "Its doors have left this phone."
        : "If it is still yours, a sync brings it back."}{" "}
      Every visit that you saved still reaches the campaign.
    </EmptyState>
  );
}
