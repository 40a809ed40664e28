import { useState } from "react";
import { UNPLACED_REASONS } from "#domain/contacts/contact.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import type { WithStandings } from "#widgets/consent/calls.ts";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { type Unplaced, useUnplaced } from "./calls.ts";
import { AddressDialog, PrecinctDialog } from "./place-dialogs.tsx";
import { FETCH_FAILURE } from "./wording.ts";

type Mending = { contact: Unplaced; Dialog: typeof AddressDialog };

function columns(onMend: (mending: Mending) => void): Column<WithStandings<Unplaced>>[] {
  return [
    {
      header: "Contact",
      cell: (contact) => (
        <Named name={<PersonLink id={contact.id}>{contact.contact_name}</PersonLink>}>
          {contact.address ?? contact.zip_code}
          <StandingLine standings={contact.standings} />
        </Named>
      ),
    },
    {
      header: "Reason",
      cell: ({ placement }) => <Badge tone="waiting">{UNPLACED_REASONS[placement ?? ""]}</Badge>,
    },
    {
      header: "Actions",
      kind: "controls",
      cell: (contact) => (
        <div className="flex justify-end gap-2 max-md:mt-1 max-md:*:grow">
          <Button onClick={() => onMend({ contact, Dialog: AddressDialog })}>
            Correct address
          </Button>
          <Button onClick={() => onMend({ contact, Dialog: PrecinctDialog })}>
            Choose precinct
          </Button>
        </div>
      ),
    },
  ];
}

export function UnplacedPage() {
  const [reason, setReason] = useState("");
  const [mending, setMending] = useState<Mending | null>(null);
  const isOrganizer = useOwnCounties() !== null;
  const { query, rows, paging } = useUnplaced(reason);

  return (
    <StaffPage
      title="Unplaced contacts"
      about={`Their address led to no precinct.${isOrganizer ? " These were met in your counties." : ""}`}
    >
      <Card>
        <SelectField
          label="Reason"
          className="mb-3 md:max-w-xs"
          value={reason}
          onChange={setReason}
        >
          <option value="">All</option>
          {Object.entries(UNPLACED_REASONS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <Answer
          query={query}
          failure={FETCH_FAILURE}
          empty={`No address is left unplaced${reason && " for this reason"}.`}
        >
          {() => (
            <Table
              label="Unplaced contacts"
              columns={columns(setMending)}
              rows={rows}
              keyOf={({ id }) => id}
            />
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
      {mending && <mending.Dialog contact={mending.contact} onClose={() => setMending(null)} />}
    </StaffPage>
  );
}
