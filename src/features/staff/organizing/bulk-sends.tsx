import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { describeTargets, WHAT_IS_SENT } from "#domain/messages/bulk-invitation.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { FIGURES } from "#widgets/figures/calls.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useSendingHolds } from "#widgets/holds/calls.ts";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { type BulkSend, CAMPAIGNS, cancelBulkSend, useBulkSends } from "./calls.ts";
import { LeftOut } from "./left-out.tsx";

function State({ cancelled_at, waiting, is_paused }: BulkSend) {
  if (cancelled_at) return <Badge>Cancelled</Badge>;
  if (waiting === 0) return <Badge tone="good">Finished</Badge>;
  return <Badge tone="waiting">{is_paused ? "Mail is paused" : "Sending"}</Badge>;
}

function Send(send: BulkSend) {
  const { id, sent, waiting, failed, skipped } = send;
  const total = sent + waiting + failed + skipped;
  const leftOut = Object.entries(send.left_out as Record<string, number>);
  const [isAsking, setAsking] = useState(false);
  const action = useServerAction(FIGURES);

  function cancel() {
    setAsking(false);
    action.mutate(cancelBulkSend(id));
  }

  return (
    <li className="grid grid-cols-1 gap-2 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <p className="min-w-48 flex-1">
          <strong className="block">
            {formatCount(sent)} of {formatCount(total)} sent
            {failed > 0 && `, ${formatCount(failed)} failed`}
            {skipped > 0 && `, ${formatCount(skipped)} not sent`}
          </strong>
          <span className="text-muted text-sm">
            {WHAT_IS_SENT[send.target_status]} to {describeTargets(send.precincts, send.counties)} ·{" "}
            <PersonLink id={send.sender_id}>
              {send.sender_name ?? "A former staff member"}
            </PersonLink>{" "}
            · {formatDate(send.created_at)}
          </span>
        </p>
        <State {...send} />
        {waiting > 0 && !send.cancelled_at && (
          <Button disabled={action.isPending} onClick={() => setAsking(true)}>
            Cancel the rest
          </Button>
        )}
      </div>
      {waiting > 0 && (
        <ProgressBar label="Sent so far" percent={(100 * (total - waiting)) / total} />
      )}
      <WriteError title="Failed to cancel" error={action.error?.message ?? null} />
      {leftOut.length > 0 && (
        <details>
          <summary className="cursor-pointer py-1 text-sm underline">Who was left out</summary>
          <LeftOut reasons={leftOut} />
        </details>
      )}
      {isAsking && (
        <ConfirmDialog
          title="Cancel the rest?"
          description="E-mails that have gone cannot be called back. The others can be sent another time."
          confirm="Stop sending"
          keep="Keep sending"
          onConfirm={cancel}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function BulkSends() {
  const sends = useBulkSends();
  const waiting = sends.data?.reduce((sum, send) => sum + send.waiting, 0);
  const queryClient = useQueryClient();
  useRefresh(sends, !!waiting);
  useSendingHolds(!!waiting);

  useEffect(() => {
    if (waiting === undefined) return;
    void queryClient.invalidateQueries({ queryKey: CAMPAIGNS }, { cancelRefetch: false });
  }, [waiting, queryClient]);

  return (
    <Card title="Bulk invitations">
      <Answer
        query={sends}
        failure="Failed to load the bulk invitations"
        empty="None has been sent yet."
      >
        {(rows) => (
          <ul aria-label="Bulk invitations" className="-mb-3 divide-y divide-line">
            {rows.map((send) => (
              <Send key={send.id} {...send} />
            ))}
          </ul>
        )}
      </Answer>
    </Card>
  );
}
