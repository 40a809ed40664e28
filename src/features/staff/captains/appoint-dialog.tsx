import { useState } from "react";
import { tidyLine } from "#domain/formats/text.ts";
import { type Precinct, precinctName } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { useToast } from "#ui/toast.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { appointCaptain } from "#widgets/precincts/calls.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { AccountLine } from "./account-line.tsx";
import { type Account, CAPTAINS, useAccountSearch } from "./calls.ts";
import { nameOf } from "./name-of.ts";

export function AppointDialog({ precinct, onClose }: { precinct: Precinct; onClose(): void }) {
  const [query, setQuery] = useState("");
  const [isWholeCounty, setIsWholeCounty] = useState(false);
  const action = useServerAction(CAPTAINS);
  const toast = useToast();
  const accounts = useAccountSearch(tidyLine(query));

  function appoint(account: Account) {
    const place = isWholeCounty ? { county: precinct.county } : { precinctId: precinct.id };
    action.mutate(appointCaptain(account.user_id, place), {
      onSuccess() {
        toast({ title: `${nameOf(account)} is now a captain` });
        onClose();
      },
    });
  }

  return (
    <Dialog
      title="Appoint a captain"
      description="They need an account with a verified e-mail address."
      onClose={onClose}
      actions={<Button onClick={onClose}>Cancel</Button>}
    >
      <Checkbox
        label={`For all of ${precinct.county} County`}
        description={`Otherwise for ${precinctName(precinct)} alone.`}
        checked={isWholeCounty}
        onChange={setIsWholeCounty}
      />
      <TextField
        label="Name or e-mail"
        type="search"
        autoComplete="off"
        value={query}
        onChange={setQuery}
      />
      <QueryError title="Failed to search" query={accounts} />
      <WriteError title="Could not appoint" error={action.error?.message ?? null} />
      <div className="min-h-36">
        {accounts.isLoading && <Loading />}
        {accounts.data?.length === 0 && <p className="text-muted">No account matches.</p>}
        <ul aria-label="Accounts" className="divide-y divide-line">
          {accounts.data?.map((account) => (
            <li key={account.user_id} className="flex items-center gap-3 py-2">
              <AccountLine account={account} />
              <Button
                variant="primary"
                aria-label={`Appoint ${nameOf(account)}`}
                disabled={action.isPending}
                onClick={() => appoint(account)}
              >
                Appoint
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
