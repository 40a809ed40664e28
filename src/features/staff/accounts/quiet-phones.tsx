import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { LEASE_DAYS } from "#domain/sync/lease.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { ACCOUNTS, dismissQuietPhone, type QuietPhone, useQuietPhones } from "./calls.ts";

const COLUMNS: Column<QuietPhone>[] = [
  {
    header: "Person",
    cell: ({ user_id, name, email, phone, is_active }) => (
      <>
        <Named name={<PersonLink id={user_id}>{name}</PersonLink>}>
          {[email, phone].filter(Boolean).join(" · ")}
        </Named>
        {!is_active && <Badge tone="alert">Deactivated, not yet cleared</Badge>}
      </>
    ),
  },
  {
    header: "Device",
    cell: ({ kind, has_synced_elsewhere }) => (
      <Named name={kind}>{has_synced_elsewhere && "They sync on another"}</Named>
    ),
  },
  {
    header: "Last synced",
    cell: ({ days_quiet, last_synced_at }) => (
      <Named name={`${plural(days_quiet, "day")} ago`}>{formatDate(last_synced_at)}</Named>
    ),
  },
];

export function QuietPhones() {
  const { query, rows, paging } = useQuietPhones();
  const action = useServerAction(ACCOUNTS);
  const toast = useToast();
  const canDismiss = useCan("accounts.manage");

  const dismiss = (phone: QuietPhone) => (
    <Button
      aria-label={`Dismiss ${phone.name}'s ${phone.kind}`}
      disabled={action.isPending}
      onClick={onSingleClick(() =>
        action.mutate(dismissQuietPhone(phone), {
          onSuccess: () => toast({ title: `Dismissed ${phone.name}'s ${phone.kind}` }),
        }),
      )}
    >
      Dismiss
    </Button>
  );

  return (
    <Card title="Phones that have not synced lately">
      <p className="mb-2 text-muted">
        Silent for three days or more, so they may hold unsent work. After {LEASE_DAYS} days a phone
        locks other people's contacts.{canDismiss && " Dismiss one that is no longer used."}
      </p>
      <WriteError title="Could not dismiss" error={action.error?.message ?? null} />
      <Answer query={query} failure="Failed to load phones" empty="No phone has gone quiet.">
        {() => (
          <Table
            label="Phones that have not synced lately"
            columns={
              canDismiss
                ? [...COLUMNS, { header: "Actions", kind: "controls", cell: dismiss }]
                : COLUMNS
            }
            rows={rows}
            keyOf={({ user_id, device }) => `${user_id} ${device}`}
          />
        )}
      </Answer>
      <Pager {...paging} />
    </Card>
  );
}
