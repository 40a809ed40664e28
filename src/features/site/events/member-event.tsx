import { asMember } from "#backend/member.ts";
import { useSession } from "#workspace/session/session.ts";
import { EventView } from "./event-view.tsx";
import { PageLoading } from "./page-states.tsx";

/** Someone whose session has ended signs up as any visitor does. */
export function MemberEvent({ id }: { id: string }) {
  const session = useSession();
  if (session === undefined) return <PageLoading />;
  const account = session?.tokens
    ? { ...asMember(session.userId), email: session.email }
    : undefined;
  return <EventView {...{ id, account }} />;
}
