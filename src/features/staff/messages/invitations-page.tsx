import { useState } from "react";
import { ROLE_LABELS, type Role } from "#domain/accounts/team-invitation.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useToast } from "#ui/toast.tsx";
import { MessageState } from "#widgets/messages/message-state.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { type Invitation, OUTBOX, revokeInvitation, useInvitations } from "./calls.ts";
import { InviteForm } from "./invite-form.tsx";

function inviteeOf({ recipient, inviter_name }: Invitation): string {
  if (recipient) return formatRecipient(recipient);
  return inviter_name ? "An erased address" : "A link with no address";
}

function State({ state, message_state, reason, expires_at }: Invitation) {
  if (state === "accepted") return <Badge tone="good">Accepted</Badge>;
  if (state !== "open") return <Badge>{state === "revoked" ? "Revoked" : "Expired"}</Badge>;
  return (
    <>
      {message_state ? <MessageState state={message_state} reason={reason} /> : <Badge>Open</Badge>}
      <span className="block text-muted text-sm">Works until {formatDate(expires_at)}</span>
    </>
  );
}

const COLUMNS: Column<Invitation>[] = [
  {
    header: "Invited",
    cell: (row) => (
      <Named name={<PersonLink id={row.member_id}>{inviteeOf(row)}</PersonLink>}>
        {formatDate(row.created_at)}
        {row.inviter_name && " · by "}
        <PersonLink id={row.inviter_id}>{row.inviter_name}</PersonLink>
      </Named>
    ),
  },
  { header: "Role", cell: ({ role }) => ROLE_LABELS[role as Role] },
  { header: "State", cell: (row) => <State {...row} /> },
];

export function InvitationsPage() {
  const { query, rows, paging } = useInvitations();
  useRefresh(
    query,
    rows.some(({ message_state }) => message_state === "waiting"),
  );
  const [doomed, setDoomed] = useState<Invitation | null>(null);
  const action = useServerAction(OUTBOX);
  const toast = useToast();

  function revoke({ id }: Invitation) {
    setDoomed(null);
    action.mutate(revokeInvitation(id), {
      onSuccess: () => toast({ title: "Invitation revoked" }),
      onError: ({ message }) =>
        toast({ tone: "alert", title: "Failed to revoke", description: message }),
    });
  }

  const controls: Column<Invitation> = {
    header: "Revoke",
    kind: "controls",
    cell: (row) =>
      row.state === "open" && (
        <Button
          aria-label={`Revoke: ${inviteeOf(row)}`}
          disabled={action.isPending}
          onClick={() => setDoomed(row)}
        >
          Revoke
        </Button>
      ),
  };

  return (
    <StaffPage
      title="Invitations"
      about="Bring staff and activists onto the team. Each link works once, for seven days."
    >
      <InviteForm />
      <Card title="The last 30 days">
        <Answer query={query} failure="Failed to load invitations" empty="Nobody has been invited.">
          {() => (
            <Table
              label="Invitations"
              columns={[...COLUMNS, controls]}
              rows={rows}
              keyOf={({ id }) => id}
            />
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
      {doomed && (
        <ConfirmDialog
          title="Revoke this invitation?"
          description={`${inviteeOf(doomed)}: the link will stop working.`}
          confirm="Revoke"
          onConfirm={() => revoke(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </StaffPage>
  );
}
