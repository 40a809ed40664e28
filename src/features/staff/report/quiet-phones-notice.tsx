import { useState } from "react";
import { campaignTime, quietPhonesInWords } from "#domain/report/wording.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { Pager } from "#ui/pager.tsx";
import { Named, Table } from "#ui/table.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type ScopedReport, useReportPhones } from "./calls.ts";

function PhonesDialog({ report, onClose }: { report: ScopedReport; onClose(): void }) {
  const { query, rows, paging } = useReportPhones(report.scope);
  return (
    <Dialog
      title="Phones not heard from"
      description="Ask them to open the app where they have a signal. Times are right to within an hour."
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      <Answer
        query={query}
        failure="Failed to load the phones"
        empty="They have all been heard from since the report was counted."
      >
        {() => (
          <Table
            label="Phones not heard from"
            rows={rows}
            keyOf={({ user_id, device }) => `${user_id} ${device}`}
            columns={[
              {
                header: "Volunteer",
                cell: ({ user_id, has_page, name, kind }) => (
                  <Named name={<PersonLink id={has_page ? user_id : null}>{name}</PersonLink>}>
                    {kind}
                  </Named>
                ),
              },
              {
                header: "Last heard from",
                kind: "wide",
                cell: ({ last_synced_at }) => campaignTime(last_synced_at, report.time_zone),
              },
            ]}
          />
        )}
      </Answer>
      <Pager {...paging} />
    </Dialog>
  );
}

export function QuietPhonesNotice({ report }: { report: ScopedReport }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Notice
        tone="waiting"
        className="max-sm:flex-wrap max-sm:justify-end max-sm:gap-y-0 max-sm:*:[div]:basis-4/5"
        action={
          <Button variant="quiet" className="underline" onClick={() => setOpen(true)}>
            See whose
          </Button>
        }
      >
        {quietPhonesInWords(report)}
      </Notice>
      {isOpen && <PhonesDialog report={report} onClose={() => setOpen(false)} />}
    </>
  );
}
