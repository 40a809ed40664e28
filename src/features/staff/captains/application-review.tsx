import { useState } from "react";
import type { Call } from "#backend/calls.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { tidy } from "#domain/formats/text.ts";
import { APPLICATION_FIELDS, APPLICATION_LABELS } from "#domain/precincts/captain-application.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { AccountLine } from "./account-line.tsx";
import {
  approveApplication,
  CAPTAINS,
  declineApplication,
  type WaitingApplication,
} from "./calls.ts";
import { nameOf } from "./name-of.ts";

export function ApplicationReview({ application }: { application: WaitingApplication }) {
  const { id, profiles: account, created_at } = application;
  const [note, setNote] = useState("");
  const action = useServerAction(CAPTAINS);
  const toast = useToast();

  // Told by toast, since an answer takes this card away, someone else's too.
  const answer = (title: string, call: Call<unknown>) =>
    action.mutateAsync(call).then(
      () => toast({ title }),
      ({ message }: Error) => toast({ tone: "alert", title: "Error", description: message }),
    );
  const approve = () => answer(`${nameOf(account)} is now a captain`, approveApplication(id));
  const decline = () => answer("Application declined", declineApplication(id, tidy(note)));

  return (
    <article
      aria-label={`Application of ${nameOf(account)}`}
      className="grid grid-cols-1 gap-3 rounded-card border border-edge p-3 md:p-4"
    >
      <AccountLine account={account}>
        <span>applied on {formatDate(created_at)}</span>
      </AccountLine>
      <dl className="grid grid-cols-1 gap-x-6 gap-y-2 md:grid-cols-2">
        {APPLICATION_FIELDS.filter((field) => application[field]).map((field) => (
          <div key={field}>
            <dt className="font-bold text-muted text-sm">{APPLICATION_LABELS[field]}</dt>
            <dd className="whitespace-pre-line">{application[field]}</dd>
          </div>
        ))}
      </dl>
      <TextField label="A note for them, if you decline" value={note} onChange={setNote} />
      <div className="flex gap-2 *:grow md:*:grow-0">
        <Button variant="primary" disabled={action.isPending} onClick={approve}>
          Approve
        </Button>
        <Button disabled={action.isPending} onClick={decline}>
          Decline
        </Button>
      </div>
    </article>
  );
}
