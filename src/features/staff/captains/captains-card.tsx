import { useState } from "react";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { revokeCaptain } from "#widgets/precincts/calls.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { AccountLine } from "./account-line.tsx";
import { ApplicationReview } from "./application-review.tsx";
import { AppointDialog } from "./appoint-dialog.tsx";
import { type Appointment, CAPTAINS, useApplicationsIn, useCaptains } from "./calls.ts";
import { nameOf } from "./name-of.ts";

function Captain({ appointment }: { appointment: Appointment }) {
  const { profiles: account, precinct_id, county } = appointment;
  const [isAsking, setIsAsking] = useState(false);
  const action = useServerAction(CAPTAINS);
  const where = county ? `all of ${county} County` : "this precinct";

  const place = county ? { county } : { precinctId: precinct_id ?? "" };
  const revoke = () => action.isPending || action.mutate(revokeCaptain(account.user_id, place));

  return (
    <li className="flex items-center gap-3 py-2">
      <AccountLine account={account}>{county && <Badge>Whole county</Badge>}</AccountLine>
      <Button aria-label={`Revoke ${nameOf(account)}`} onClick={() => setIsAsking(true)}>
        Revoke
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Revoke ${nameOf(account)} as captain of ${where}?`}
          description={
            action.error
              ? `Could not revoke. ${action.error.message}`
              : "Other people's contacts leave their phone at its next sync. They keep their own."
          }
          confirm="Revoke"
          onConfirm={revoke}
          onClose={() => setIsAsking(false)}
        />
      )}
    </li>
  );
}

/** For staff, online: who captains this precinct, and who has asked to. */
export function CaptainsCard({ precinct }: { precinct: Precinct }) {
  const [isAppointing, setIsAppointing] = useState(false);
  const captains = useCaptains(precinct.id);
  const applications = useApplicationsIn(precinct.id);
  const appointments = captains.data?.filter(({ county }) => !county || county === precinct.county);

  return (
    <Card title="Captains">
      <div className="grid grid-cols-1 gap-3">
        <QueryError
          title="Failed to load the captains"
          query={captains.error ? captains : applications}
        />
        {captains.isPending && <Loading />}
        {appointments?.length === 0 && <p className="text-muted">This precinct has no captain.</p>}
        <ul aria-label="Captains" className="divide-y divide-line empty:hidden">
          {appointments?.map((appointment) => (
            <Captain key={appointment.id} appointment={appointment} />
          ))}
        </ul>
        {applications.data?.map((application) => (
          <ApplicationReview key={application.id} application={application} />
        ))}
        <Button className="md:justify-self-start" onClick={() => setIsAppointing(true)}>
          Appoint a captain
        </Button>
      </div>
      {isAppointing && <AppointDialog precinct={precinct} onClose={() => setIsAppointing(false)} />}
    </Card>
  );
}
