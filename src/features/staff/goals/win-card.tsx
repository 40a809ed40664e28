import { formatCount } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { checkWinPlan, remainderOf, WIN_NUMBER, winPlanOf } from "#domain/report/goal-forms.ts";
import type { Goals } from "#domain/report/goals.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { FieldNote, TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { Loading } from "#ui/loading.tsx";
import { useToast } from "#ui/toast.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { saveWinPlan, usePastTurnout } from "./calls.ts";
import { CountyShares } from "./county-shares.tsx";
import { PastElections } from "./past-elections.tsx";
import { SaveProblem } from "./save-problem.tsx";
import { useGoalsForm } from "./use-goals-form.ts";

function describeRemainder(remainder: number | null): string {
  if (remainder === null) return "";
  if (remainder === 0) return "The shares add up to the win number.";
  return remainder > 0
    ? `${formatCount(remainder)} of the win number ${remainder === 1 ? "is" : "are"} in no county’s share.`
    : `The shares are ${formatCount(-remainder)} over the win number.`;
}

export function WinCard({ goals }: { goals: Goals }) {
  const toast = useToast();
  const { turnout, query } = usePastTurnout();
  const stored = winPlanOf(goals);
  const form = useGoalsForm({
    key: draftKey("goals", "win"),
    stored,
    check: checkWinPlan,
    save: saveWinPlan,
    onSaved: () => toast({ title: "The win number is saved" }),
  });
  const setWinNumber = (typed: string) => form.change({ ...form.typed, [WIN_NUMBER]: typed });
  const remainder = remainderOf(form.typed);

  return (
    <Card title="Win number">
      <Form onSubmit={form.submit} className="grid grid-cols-1 gap-4">
        <fieldset
          disabled={form.isBusy}
          className="grid min-w-0 grid-cols-1 gap-x-10 gap-y-6 xl:grid-cols-2"
        >
          <div className="grid grid-cols-1 content-start gap-4">
            <TextField
              label="Votes needed to win"
              inputMode="numeric"
              autoComplete="off"
              className="*:[input]:max-w-56"
              hint={<FieldNote>The report counts supporters identified toward it.</FieldNote>}
              error={form.errors[WIN_NUMBER]}
              value={form.typed[WIN_NUMBER] ?? ""}
              onChange={setWinNumber}
            />
            <QueryError title="Failed to count past turnout" query={query} />
            {turnout ? (
              <PastElections turnout={turnout} isCounting={query.isFetching} onUse={setWinNumber} />
            ) : (
              !query.error && <Loading />
            )}
          </div>
          <CountyShares
            form={form}
            turnout={turnout}
            isCounting={query.isFetching}
            electionDay={goals.election_day}
          />
        </fieldset>
        {/* The remainder, and why it is not saved, stay in sight down a long list of counties. */}
        <div
          className={`-mb-3 flex flex-wrap items-center gap-2 border-line border-t bg-surface py-3
            ${form.isChanged ? "sticky bottom-0 cramped:static" : ""}`}
        >
          <div className="basis-full empty:hidden">
            <SaveProblem
              form={form}
              stored={stored}
              labelOf={(name) => (name === WIN_NUMBER ? "Win number" : name)}
            />
          </div>
          {form.overtaken.length === 0 && (
            <>
              <p
                role="status"
                className={`grow font-bold max-md:basis-full ${remainder === 0 ? "text-good" : "text-waiting"}`}
              >
                {describeRemainder(remainder)}
              </p>
              {form.isChanged && <Button onClick={form.discard}>Discard</Button>}
              <Button
                type="submit"
                variant="primary"
                className="max-md:grow"
                disabled={!form.isChanged || form.isBusy}
              >
                Save the win number
              </Button>
            </>
          )}
        </div>
      </Form>
    </Card>
  );
}
