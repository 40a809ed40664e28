import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { useGoals } from "#widgets/report/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCan } from "#workspace/use-can.ts";
import { ElectionCard } from "./election-card.tsx";
import { OwnShareCard } from "./own-share-card.tsx";
import { WeeklyCard } from "./weekly-card.tsx";
import { WinCard } from "./win-card.tsx";

export function GoalsPage() {
  const canEdit = useCan("goals.edit") ?? false;
  return (
    <StaffPage
      title="Goals"
      about={`What the report measures ${canEdit ? "the work against." : "your counties against. Staff set them."}`}
      actions={
        <Button asChild>
          <Link to="/admin">See the report</Link>
        </Button>
      }
    >
      <Answer query={useGoals()} failure="Failed to load the goals">
        {(goals) => (
          <>
            <ElectionCard goals={goals} canEdit={canEdit} />
            {canEdit ? <WinCard goals={goals} /> : <OwnShareCard goals={goals} />}
            <WeeklyCard goals={goals} canEdit={canEdit} />
          </>
        )}
      </Answer>
    </StaffPage>
  );
}
