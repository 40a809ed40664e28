import { useState } from "react";
import { Link } from "react-router-dom";
import { describeHours, describeReopening, isCallingTime } from "#domain/calls/hours.ts";
import type { JoinedBank } from "#domain/calls/joined-bank.ts";
import { hasExpired, sheetProgress, type WorkedSheet } from "#domain/calls/worked-sheet.ts";
import { momentIn } from "#domain/events/shift.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { useMyPhoneBanks } from "#widgets/calls/calls.ts";
import { useJoinedBanks } from "#widgets/calls/use-joined-banks.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useCalling } from "./calling.ts";
import { JoinCard } from "./join-card.tsx";
import { SheetProgress, SheetReadiness } from "./sheet-notes.tsx";
import { StopReplyCard } from "./stop-reply-card.tsx";
import { useSheetExchange } from "./use-sheet-exchange.ts";

function SheetCard({ sheet, left }: { sheet: WorkedSheet; left: number }) {
  const { now } = useCalling();
  const { giveBack, isBusy, error } = useSheetExchange();
  const [isAsking, setIsAsking] = useState(false);

  return (
    <Card className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-1 gap-1">
        <SheetProgress sheet={sheet} />
        <p className="text-muted text-sm">
          Yours until {momentIn(sheet.hours.time_zone, sheet.due_at, now)}. Then the rest goes back.
        </p>
      </div>
      <SheetReadiness sheet={sheet} />
      {left > 0 && (
        <Button asChild variant="primary">
          <Link to="/calls">Go to your calls</Link>
        </Button>
      )}
      {error && !isBusy && <Notice tone="alert">{error}</Notice>}
      <Button aria-disabled={isBusy} onClick={() => setIsAsking(!isBusy)}>
        {isBusy ? "Giving it back..." : "Give this sheet back"}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Give this sheet back?"
          description={`Your results stay, and can no longer be changed. Others will make the ${plural(left, "call")} left.`}
          confirm="Give it back"
          keep="Keep it"
          onConfirm={() => {
            setIsAsking(false);
            giveBack(sheet.id);
          }}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Card>
  );
}

function BankCard({ bank, hasCallsLeft }: { bank: JoinedBank; hasCallsLeft: boolean }) {
  const { now } = useCalling();
  const { take, isBusy, error } = useSheetExchange();
  const { id, name, hours, sheet_size } = bank;
  const isOpen = isCallingTime(hours, now);

  return (
    <Card title={name}>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-muted">
          Up to {plural(sheet_size, "call")} on a sheet, from {describeHours(hours)}.
          {hasCallsLeft && " Finish your sheet or give it back to take another."}
        </p>
        {!isOpen && (
          <Notice tone="waiting">You can take a sheet {describeReopening(hours, now)}.</Notice>
        )}
        {error && !isBusy && <Notice tone="alert">{error}</Notice>}
        {isOpen && !hasCallsLeft && (
          <Button variant="primary" size="large" aria-disabled={isBusy} onClick={() => take(id)}>
            {isBusy ? "Taking it..." : "Take a sheet"}
          </Button>
        )}
      </div>
    </Card>
  );
}

export function BanksPage() {
  const { sheet, mark, hasSynced, now } = useCalling();
  const query = useMyPhoneBanks();
  const banks = useJoinedBanks(query) ?? [];
  const held = sheet && !hasExpired(sheet, now) ? sheet : undefined;
  const { done, total } = sheetProgress(held?.lines ?? [], now);
  const ended = !held && hasSynced && (sheet ?? mark?.sheet);

  return (
    <>
      <PageHeading title="Phone banks" isUnseen />
      {held && <SheetCard sheet={held} left={total - done} />}
      {ended && (
        <Notice tone="plain">
          Your last sheet has gone back to {ended.bank_name}. Every call that you saved still
          counts.
        </Notice>
      )}
      {!held && <QueryError title="Could not check your phone banks" query={query} />}
      {query.isPending && banks.length === 0 && <Loading />}
      {banks.map((bank) => (
        <BankCard key={bank.id} bank={bank} hasCallsLeft={done < total} />
      ))}
      <JoinCard />
      <StopReplyCard />
    </>
  );
}
