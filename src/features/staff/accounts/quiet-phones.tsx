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
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { ACCOUNTS, type QuietPhone, rowsIn } from "./calls.ts";

const COLUMNS: Column<QuietPhone>[] = [
  {
    header: "Person",
    cell: ({ name, email, phone, is_active }) => (
      <>
        <Named name={name}>{[email, phone].filter(Boolean).join(" · ")}</Named>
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
  const { query, rows, paging } = useServerPage(
    [ACCOUNTS, "quiet phones"],
    (span) => (client) => client.rpc("get_quiet_phones", rowsIn(span)),
  );
  const action = useServerAction(ACCOUNTS);
  const toast = useToast();

  const dismiss = ({ user_id, device, name, kind }: QuietPhone) => (
    <Button
      aria-label={`Dismiss ${name}'s ${kind}`}
      disabled={action.isPending}
      onClick={onSingleClick(() =>
        action.mutate(
          (client) =>
            client.rpc("dismiss_quiet_phone", { target_user_id: user_id, target_device: device }),
          { onSuccess: () => toast({ title: `Dismissed ${name}'s ${kind}` }) },
        ),
      )}
    >
      Dismiss
    </Button>
  );

  return (
    <Card title="Phones that have not synced lately">
      <p className="mb-2 text-muted">
        Silent for three days or more, so they may hold unsent work. After {LEASE_DAYS} days a phone
        locks other people's contacts. Dismiss one that is no longer used.
      </p>
      <WriteError title="Could not dismiss" error={action.error?.message ?? null} />
      <Answer query={query} failure="Failed to load phones" empty="No phone has gone quiet.">
        {() => (
          <Table
            label="Phones that have not synced lately"
            columns={[...COLUMNS, { header: "Actions", kind: "controls", cell: dismiss }]}
            rows={rows}
            keyOf={({ user_id, device }) => `${user_id} ${device}`}
          />
        )}
      </Answer>
      <Pager {...paging} />
    </Card>
  );
}
