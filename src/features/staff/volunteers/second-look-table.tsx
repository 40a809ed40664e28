import { Check } from "lucide-react";
import { dayIn, timeIn } from "#domain/events/shift.ts";
import { formatDate, formatNearDay } from "#domain/formats/dates.ts";
import { describeLook, type SecondLook } from "#domain/volunteers/second-look.ts";
import { Button } from "#ui/button.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useToast } from "#ui/toast.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { markSecondLook, SECOND_LOOKS, useSecondLooks } from "./calls.ts";
import { NextSteps } from "./next-steps.tsx";
import { Paged } from "./paged.tsx";
import { RecountNotice } from "./recount-notice.tsx";
import { VolunteerName } from "./volunteer-name.tsx";

function Finding({ look, timeZone }: { look: SecondLook; timeZone: string }) {
  const { finding, question } = describeLook(look);
  const { looked_at, looked_by } = look;
  if (!looked_at) return <Named name={question}>{finding}</Named>;
  return (
    <span className="text-muted">
      {finding}
      <span className="flex items-center gap-1 text-sm">
        <Check className="size-4 shrink-0" />
        Looked at {formatNearDay(dayIn(timeZone, looked_at))}
        {looked_by && ` by ${looked_by}`}
      </span>
    </span>
  );
}

function columnsOf(
  timeZone: string,
  isBusy: boolean,
  onMark: (look: SecondLook) => void,
): Column<SecondLook>[] {
  return [
    { header: "Volunteer", cell: (look) => <VolunteerName {...look} /> },
    {
      header: "Question",
      kind: "wide",
      cell: (look) => <Finding look={look} timeZone={timeZone} />,
    },
    {
      header: "When",
      kind: "wide",
      cell: ({ day, first_at, last_at }) => (
        <>
          {formatDate(day)}
          <span className="block whitespace-nowrap text-muted text-sm">
            {timeIn(timeZone, first_at)} to {timeIn(timeZone, last_at)}
          </span>
        </>
      ),
    },
    {
      header: "Next step",
      kind: "controls",
      cell: (look) => (
        <NextSteps volunteer={look}>
          {look.may_mark && (
            <Button
              className="whitespace-nowrap"
              disabled={isBusy}
              onClick={onSingleClick(() => onMark(look))}
            >
              {look.looked_at ? "Reopen" : "Mark as looked at"}
            </Button>
          )}
        </NextSteps>
      ),
    },
  ];
}

export function SecondLookTable({ page }: { page: number }) {
  const query = useSecondLooks(page);
  const action = useServerAction(SECOND_LOOKS);
  const toast = useToast();

  function onMark(look: SecondLook) {
    const isLookedAt = !look.looked_at;
    action.mutate(markSecondLook(look, isLookedAt), {
      onSuccess: () =>
        toast({ title: isLookedAt ? "Marked as looked at" : "Reopened", description: look.name }),
      onError: ({ message }) => toast({ title: "Not done", description: message, tone: "alert" }),
    });
  }

  return (
    <>
      {query.data?.is_recounting && <RecountNotice />}
      <Answer query={query} failure="Failed to load the results">
        {({ total, time_zone, rows }) => (
          <Paged total={total} empty="Nothing stands out in the last week.">
            <Table
              label="Second look"
              columns={columnsOf(time_zone, action.isPending, onMark)}
              rows={rows}
              keyOf={({ volunteer_id, day, kind }) => `${volunteer_id} ${day} ${kind}`}
            />
          </Paged>
        )}
      </Answer>
    </>
  );
}
