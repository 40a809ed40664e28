import { Phone, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router-dom";
import type { ListedBank } from "#domain/calls/bank-figures.ts";
import { formatCount } from "#domain/formats/text.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import { type Column, Named } from "#ui/table.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { BankDialog } from "./bank-dialog.tsx";
import { BankState } from "./bank-state.tsx";
import { useBanks } from "./calls.ts";
import { DIALED_COLUMNS } from "./dialed-columns.ts";

const bankPath = (id: string) => `/admin/calls/${id}`;

const COLUMNS: Column<ListedBank>[] = [
  {
    header: "Phone bank",
    sortBy: ({ name }) => name,
    cell: ({ id, name, list_name, counties }) => (
      <Named
        name={
          <Link to={bankPath(id)} className="underline decoration-edge underline-offset-4">
            {name}
          </Link>
        }
      >
        {list_name ? `List: ${list_name}` : "Its list was deleted"}
        {counties && ` · ${nameCounties(counties)}`}
      </Named>
    ),
  },
  { header: "State", kind: "wide", cell: (bank) => <BankState bank={bank} /> },
  {
    header: "People left",
    sortBy: ({ remaining }) => remaining,
    kind: "figure",
    cell: ({ remaining }) => (remaining === null ? "–" : formatCount(remaining)),
  },
  ...DIALED_COLUMNS,
];

/** With `?list=ID` it offers to open one on that list, and `hours` suggests how far apart its tries are. */
export function BanksPage() {
  const [address] = useSearchParams();
  const listId = address.get("list") ?? undefined;
  const [isOpening, setIsOpening] = useState(listId !== undefined);
  const navigate = useNavigate();
  const banks = useBanks();

  return (
    <StaffPage
      title="Phone banks"
      about="Volunteers call through a list from their own phones."
      actions={
        <Button variant="primary" onClick={() => setIsOpening(true)}>
          <Plus className="size-5" />
          Open a Phone Bank
        </Button>
      }
    >
      <Answer query={banks} failure="Failed to load the phone banks">
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState icon={Phone} title="No phone bank yet">
              Open one on a saved list, and give its code to your callers.
            </EmptyState>
          ) : (
            <Card>
              <SortedTable
                label="Phone banks"
                columns={COLUMNS}
                rows={rows}
                keyOf={({ id }) => id}
              />
            </Card>
          )
        }
      </Answer>
      {isOpening && (
        <BankDialog
          listId={listId}
          hoursApart={address.get("hours") ?? undefined}
          // Back then leads to the list, and not to the offer of a second one.
          onSaved={(id) => navigate(bankPath(id), { replace: listId !== undefined })}
          onClose={() => setIsOpening(false)}
        />
      )}
    </StaffPage>
  );
}
