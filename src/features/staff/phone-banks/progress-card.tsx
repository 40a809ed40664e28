import { RefreshCw } from "lucide-react";
import { Link } from "react-router-dom";
import { type Bank, type BankFigures, percentRead } from "#domain/calls/bank-figures.ts";
import { formatPercent, percent } from "#domain/figures/results.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { LeftOut } from "./left-out.tsx";
import { useFilling } from "./use-filling.ts";

type Progress = BankFigures["progress"];

function Stages({ progress }: { progress: Progress }) {
  const { to_call, out, waiting, done } = progress;
  const total = to_call + out + waiting + done;
  const stats = [
    { label: "To call", value: to_call, note: "Ready for a sheet" },
    { label: "Out on sheets", value: out, note: "Not called yet" },
    { label: "Waiting", value: waiting, note: "To be tried again" },
    { label: "Done", value: done, note: "Settled, or out of tries" },
  ];
  return (
    <>
      <p className="tabular-nums">
        <strong>
          {formatCount(done)} of {plural(total, "person", "people")} done
        </strong>
        . The bank has {plural(progress.numbers, "phone number")}.
      </p>
      <ProgressBar label="Done" percent={percent(done, total) ?? 0} />
      <Stats stats={stats} className="grid-cols-2 md:grid-cols-4" />
      <LeftOut reasons={progress.left_out} />
    </>
  );
}

export function ProgressCard({ bank, progress }: { bank: Bank; progress?: Progress }) {
  const { isFilling, error, fill } = useFilling(bank);
  const read = percentRead(bank.fill_reached);
  const isOpen = !bank.closed_at;

  return (
    <Card title="Progress">
      <div className="grid grid-cols-1 gap-3">
        {error && isOpen && (
          <Notice tone="alert" action={<Button onClick={fill}>Go on</Button>}>
            <strong>Reading the list has stopped.</strong> {error.message}
          </Notice>
        )}
        {isFilling ? (
          <>
            <p role="status">Reading the list: {formatPercent(read)}. Keep this page open.</p>
            <ProgressBar label="List read" percent={read} />
          </>
        ) : (
          progress && (bank.filled_at || !isOpen) && <Stages progress={progress} />
        )}
        <div className="flex flex-wrap items-center justify-between gap-2 border-line border-t pt-3">
          <p className="min-w-0 flex-1 basis-64 text-muted">
            {bank.list_id ? (
              <>
                From the list{" "}
                <Link to={`/admin/lists/${bank.list_id}`} className="underline underline-offset-4">
                  {bank.list_name}
                </Link>
                {bank.filled_at && `, as it was on ${formatDateAndTime(bank.filled_at)}`}.
              </>
            ) : (
              "Its list was deleted."
            )}
          </p>
          {isOpen && bank.list_id && (
            <Button disabled={isFilling} onClick={fill}>
              <RefreshCw className="size-5" />
              Read the list again
            </Button>
          )}
        </div>
      </div>
    </Card>
  );
}
