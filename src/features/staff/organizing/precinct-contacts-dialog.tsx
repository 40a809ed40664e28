import { useState } from "react";
import { Link } from "react-router-dom";
import { stageOf } from "#domain/contacts/contact.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { precinctPath } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Pager } from "#ui/pager.tsx";
import { Named, Table } from "#ui/table.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { labelOf } from "#widgets/figures/precinct-label.ts";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { StatusBadge } from "#widgets/precincts/precinct-status.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { BulkInviteDialog } from "./bulk-invite-dialog.tsx";
import { useContactsIn } from "./calls.ts";
import { CaptainNames } from "./captain-names.tsx";

type PrecinctContactsDialogProps = { precinct: PrecinctStats; onClose(): void };

export function PrecinctContactsDialog({ precinct, onClose }: PrecinctContactsDialogProps) {
  const { precinct_id, precinct_manager, total_contacts, invites_sent } = precinct;
  const [isInviting, setInviting] = useState(false);
  const maySend = useCanOnOwnGround("messages.send");
  const { query, rows, paging } = useContactsIn(precinct_id);
  if (isInviting) return <BulkInviteDialog precinctIds={[precinct_id]} onClose={onClose} />;

  return (
    <Dialog
      isWide
      title={labelOf(precinct)}
      description={
        precinct_manager ? (
          <>
            Captain: <CaptainNames precinct={precinct} />
          </>
        ) : (
          "It has no captain."
        )
      }
      onClose={onClose}
      actions={
        <>
          <Button asChild>
            <Link to={precinctPath(precinct_id)}>Go to Precinct Page</Link>
          </Button>
          {maySend && (
            <Button
              variant="primary"
              disabled={invites_sent === total_contacts}
              onClick={() => setInviting(true)}
            >
              Send Invites
            </Button>
          )}
        </>
      }
    >
      <Answer
        query={query}
        failure="Failed to load contacts for this precinct"
        empty="No contacts found."
      >
        {() => (
          <Table
            label="Contacts"
            rows={rows}
            keyOf={(row) => row.contact_id}
            columns={[
              {
                header: "Name",
                cell: (row) => (
                  <Named name={<PersonLink id={row.contact_id}>{row.contact_name}</PersonLink>}>
                    {row.contact_email}
                    <StandingLine standings={row.standings} />
                  </Named>
                ),
              },
              {
                header: "Status",
                cell: (row) => (
                  <StatusBadge status={stageOf({ ...row, last_reached_at: row.last_contact })} />
                ),
              },
              {
                header: "Last contact",
                cell: (row) => (row.last_contact ? formatDate(row.last_contact) : "Never"),
              },
            ]}
          />
        )}
      </Answer>
      <Pager {...paging} />
    </Dialog>
  );
}
