import { QueryError } from "#widgets/forms/query-error.tsx";
import { useHeldContactGroups, useHeldVisitGroups, useWaitingWorkGroups } from "./calls.ts";
import { HeldContacts } from "./held-contacts.tsx";
import { HeldVisits } from "./held-visits.tsx";
import { WaitingWork } from "./waiting-work.tsx";

/** These mostly fail together, so one notice speaks for all three. */
export function HeldForStaff() {
  const queries = [useHeldContactGroups(), useHeldVisitGroups(), useWaitingWorkGroups()];
  const failed = queries.filter(({ error }) => error);
  const together = {
    error: failed[0]?.error ?? null,
    isFetching: failed.some(({ isFetching }) => isFetching),
    refetch: () => Promise.all(failed.map((query) => query.refetch())),
  };

  return (
    <>
      <QueryError title="Failed to load what is waiting for staff" query={together} />
      <HeldContacts />
      <HeldVisits />
      <WaitingWork />
    </>
  );
}
