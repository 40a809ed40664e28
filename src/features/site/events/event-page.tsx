import { lazy, Suspense } from "react";
import { useParams } from "react-router-dom";
import { useAccountHint } from "#workspace/session/use-account-hint.ts";
import { EventView } from "./event-view.tsx";
import { PageLoading } from "./page-states.tsx";

/** It needs the phone's database, which a visitor should not have to download. */
const MemberEvent = lazy(async () => ({
  default: (await import("./member-event.tsx")).MemberEvent,
}));

export function EventPage() {
  const { eventId = "" } = useParams();
  if (!useAccountHint()) return <EventView key={eventId} id={eventId} />;
  return (
    <Suspense fallback={<PageLoading />}>
      <MemberEvent key={eventId} id={eventId} />
    </Suspense>
  );
}
