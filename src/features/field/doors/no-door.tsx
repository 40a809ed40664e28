import { DoorOpen, PartyPopper } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router-dom";
import { reasonToReturn } from "#domain/doors/walk.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { useSyncSummary } from "#workspace/workspace.ts";
import { LaunchLink } from "./launch-notes.tsx";
import { useWalking } from "./walking.ts";

export function AddDoorButton(props: ComponentProps<typeof Button>) {
  return (
    <Button {...props} onClick={useWalking().addDoor}>
      Add a door
    </Button>
  );
}

/** In place of a door, when there is none to knock. */
export function NoDoor() {
  const { current, all, hasSynced } = useWalking();
  const isSignedOut = useSyncSummary()?.problem === "signed-out";
  const again = current.doors.filter(reasonToReturn).length;
  const actions = (to: string, label: string) => (
    <div className="flex flex-wrap justify-center gap-2">
      <Button asChild variant="primary">
        <Link to={to}>{label}</Link>
      </Button>
      <LaunchLink turf={current.turf} label="Get another turf" />
      <AddDoorButton />
    </div>
  );
  const toTurf = actions("/doors/turf", all.length > 1 ? "Your turf" : "Enter a turf code");

  if (isSignedOut && current.doors.length === 0) {
    const add = <AddDoorButton />;
    return (
      <EmptyState icon={DoorOpen} heading="h1" title="Sign in to see your doors" action={add}>
        Any turf of yours comes back then. You can add a door meanwhile.
      </EmptyState>
    );
  }
  if (!current.isWhole || (!hasSynced && current.doors.length === 0)) {
    return (
      <EmptyState icon={DoorOpen} heading="h1" title="Waiting for a sync" action={toTurf}>
        Any turf of yours comes with it. Keep the app open, with signal.
      </EmptyState>
    );
  }
  if (current.doors.length === 0) {
    return (
      <EmptyState icon={DoorOpen} heading="h1" title="No doors yet" action={toTurf}>
        Ask your captain for a turf, or start with the door in front of you.
      </EmptyState>
    );
  }
  if (!current.turf) {
    const add = <AddDoorButton variant="primary" size="large" />;
    return (
      <EmptyState icon={DoorOpen} heading="h1" title="On to the next door" action={add}>
        Add each one as you come to it.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={PartyPopper}
      heading="h1"
      title="Every door is knocked"
      action={again > 0 ? actions("/doors/list?show=again", "Try again") : toTurf}
    >
      Thank you. {again > 0 && `${plural(again, "door is", "doors are")} worth another try.`}
    </EmptyState>
  );
}
