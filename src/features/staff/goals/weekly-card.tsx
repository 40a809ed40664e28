import { useState } from "react";
import { addDays, formatNearDay } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { type Goals, goalsOfWeek, mondayOf, type Weekly } from "#domain/report/goals.ts";
import { MEASURE_WORDS, MEASURES } from "#domain/report/measures.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { WeeklyDialog } from "./weekly-dialog.tsx";

type Owner = { user_id?: string; name: string; counties: string[]; weekly: Weekly };

const keyOf = ({ user_id }: Owner) => user_id ?? "campaign";

export function WeeklyCard({ goals, canEdit }: { goals: Goals; canEdit: boolean }) {
  const [week, setWeek] = useState<"this" | "next">("this");
  const [editing, setEditing] = useState<string | null>(null);
  const thisMonday = mondayOf(goals.today);
  const nextMonday = addDays(thisMonday, 7);
  const monday = week === "this" ? thisMonday : nextMonday;
  const campaign: Owner = { name: "The campaign", counties: [], weekly: goals.weekly };
  const owners: Owner[] = canEdit ? [campaign, ...goals.organizers] : goals.organizers;
  const edited = owners.find((owner) => keyOf(owner) === editing);

  const columns: Column<Owner>[] = [
    {
      header: "For",
      cell: ({ name, counties }) => <Named name={name}>{counties.join(", ")}</Named>,
    },
    ...MEASURES.map(
      (measure): Column<Owner> => ({
        header: MEASURE_WORDS[measure].label,
        kind: "figure",
        cell({ weekly }) {
          const goal = goalsOfWeek(weekly, monday)[measure];
          return goal === undefined ? "–" : formatCount(goal);
        },
      }),
    ),
  ];
  const controls: Column<Owner> = {
    header: "Change",
    kind: "controls",
    cell: (owner) => (
      <Button
        aria-label={`Change the goals of ${owner.name}`}
        onClick={() => setEditing(keyOf(owner))}
      >
        Change
      </Button>
    ),
  };

  return (
    <Card title="Weekly goals">
      <p className="mb-3 text-muted">
        A week runs from Monday. Goals carry on until they are changed, and past weeks keep theirs.
      </p>
      <Tabs
        tabs={{
          this: `This week, from ${formatNearDay(thisMonday)}`,
          next: `Next week, from ${formatNearDay(nextMonday)}`,
        }}
        current={week}
        onChange={setWeek}
        className="max-md:[&_tr]:grid-cols-2"
      >
        <Table
          label="Weekly goals"
          columns={canEdit ? [...columns, controls] : columns}
          rows={owners}
          keyOf={keyOf}
        />
      </Tabs>
      {edited && (
        <WeeklyDialog
          organizerId={edited.user_id}
          name={edited.name}
          weekly={edited.weekly}
          monday={monday}
          onClose={() => setEditing(null)}
        />
      )}
    </Card>
  );
}
