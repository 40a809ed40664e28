import { PhoneOff } from "lucide-react";
import { Link, useParams } from "react-router-dom";
import { z } from "zod";
import { type Bank, describeLimits } from "#domain/calls/bank-figures.ts";
import { describeHours } from "#domain/calls/hours.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Notice } from "#ui/notice.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { BankActions } from "./bank-actions.tsx";
import { CallersCard } from "./callers-card.tsx";
import { useBank, useBankFigures } from "./calls.ts";
import { CodeCard } from "./code-card.tsx";
import { ProgressCard } from "./progress-card.tsx";
import { ResultsCards } from "./results-cards.tsx";
import { SheetsCard } from "./sheets-card.tsx";

const LOOK_EVERY_MS = 30_000;

const STACK = "grid grid-cols-1 content-start gap-4";

function Desk({ bank }: { bank: Bank }) {
  const figures = useBankFigures(bank.id);
  useRefresh(figures, !bank.closed_at, LOOK_EVERY_MS);
  const ground = bank.counties ? `${nameCounties(bank.counties)} only. ` : "";
  const script = bank.script_name ? `Script: ${bank.script_name}` : "The default script";

  return (
    <StaffPage
      title={bank.name}
      about={`${ground}${script}. ${describeHours(bank.hours)}. ${describeLimits(bank)}`}
      actions={<BankActions bank={bank} />}
    >
      {bank.closed_at && (
        <Notice tone="plain">
          Closed on {formatDate(bank.closed_at)}. Results that arrive late still count.
        </Notice>
      )}
      <div className={`${STACK} ${bank.closed_at ? "" : "lg:grid-cols-[minmax(0,1fr)_22rem]"}`}>
        <div className={STACK}>
          <ProgressCard bank={bank} progress={figures.data?.progress} />
          <Answer query={figures} failure="Failed to load the figures">
            {(loaded) => (
              <>
                <ResultsCards figures={loaded} />
                <CallersCard bank={bank} callers={loaded.callers} />
              </>
            )}
          </Answer>
        </div>
        {!bank.closed_at && (
          <div className={STACK}>
            <CodeCard bank={bank} />
            <SheetsCard sheets={bank.sheets} />
          </div>
        )}
      </div>
    </StaffPage>
  );
}

function NoBank() {
  const back = (
    <Button asChild>
      <Link to="/admin/calls">All phone banks</Link>
    </Button>
  );
  return (
    <EmptyState icon={PhoneOff} heading="h1" title="This phone bank was not found" action={back}>
      <title>No such phone bank · Command Center</title>
      The link may be incomplete.
    </EmptyState>
  );
}

function LoadedBank({ id }: { id: string }) {
  const query = useBank(id);
  useRefresh(query, query.data?.closed_at === null, LOOK_EVERY_MS);
  return (
    <Answer query={query} failure="Failed to load this phone bank">
      {(bank) => (bank ? <Desk bank={bank} /> : <NoBank />)}
    </Answer>
  );
}

export function BankPage() {
  const { data: id } = z.guid().safeParse(useParams().id);
  return id ? <LoadedBank key={id} id={id} /> : <NoBank />;
}
