import { UserPlus } from "lucide-react";
import { useState } from "react";
import type { Bank, BankFigures } from "#domain/calls/bank-figures.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { nameIn } from "#domain/people/page-words.ts";
import type { Byline } from "#domain/people/person.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import { type Column, Named } from "#ui/table.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { AddCallersDialog } from "./add-callers-dialog.tsx";
import { BANKS, removeCaller } from "./calls.ts";
import { DIALED_COLUMNS } from "./dialed-columns.ts";

type Callers = BankFigures["callers"];

export function CallersCard({ bank, callers }: { bank: Bank; callers: Callers }) {
  const [isAdding, setIsAdding] = useState(false);
  const [removing, setRemoving] = useState<Byline>(null);

  const columns: Column<Callers[number]>[] = [
    {
      header: "Caller",
      sortBy: ({ caller }) => nameIn(caller),
      cell: ({ caller, is_in, last_called_at }) => (
        <Named name={<PersonLink id={caller?.id}>{nameIn(caller)}</PersonLink>}>
          {!is_in && "Removed · "}
          {last_called_at ? `Last call ${formatDateAndTime(last_called_at)}` : "No calls yet"}
        </Named>
      ),
    },
    ...DIALED_COLUMNS,
    {
      header: "Remove",
      kind: "controls",
      cell: ({ caller, is_in }) =>
        is_in && (
          <Button aria-label={`Remove ${nameIn(caller)}`} onClick={() => setRemoving(caller)}>
            Remove
          </Button>
        ),
    },
  ];

  return (
    <Card title="Callers">
      {callers.length === 0 ? (
        <p className="text-muted">Nobody has joined.</p>
      ) : (
        <SortedTable
          label="Callers"
          columns={columns}
          rows={callers}
          keyOf={({ caller }) => caller?.id ?? ""}
        />
      )}
      {!bank.closed_at && (
        <Button className="mt-3" onClick={() => setIsAdding(true)}>
          <UserPlus className="size-5" />
          Add callers
        </Button>
      )}
      {isAdding && (
        <AddCallersDialog
          bankId={bank.id}
          callerIds={callers.flatMap(({ caller, is_in }) => (is_in && caller ? caller.id : []))}
          onClose={() => setIsAdding(false)}
        />
      )}
      {removing && (
        <ActionDialog
          title={`Remove ${nameIn(removing)}?`}
          description="Their sheet goes back, and the present code will not let them in again. The calls that they have made still count."
          confirm="Remove"
          variant="danger"
          changes={BANKS}
          call={removeCaller(bank.id, removing.id)}
          done={() => ({ title: `Removed ${nameIn(removing)}` })}
          onClose={() => setRemoving(null)}
        />
      )}
    </Card>
  );
}
