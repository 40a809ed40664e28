import { CircleCheck, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import type { PastImport } from "#domain/contacts/past-imports.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { findPastImport } from "#store/import-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { UndoDialog } from "./undo-dialog.tsx";
import type { Finished } from "./use-import.ts";

function wordsFor({ saved, total }: Finished): [title: string, more: string] {
  if (total === 0) return ["Nobody was added", "Everyone you ticked is already in your contacts."];
  if (saved === total) {
    return [
      `Imported ${plural(saved, "contact")}`,
      "No message goes to anyone until you invite them.",
    ];
  }
  return [
    `Imported ${formatCount(saved)} of ${plural(total, "contact")}`,
    "Import the same list again to bring in the rest. Nobody will be added twice.",
  ];
}

export function OutcomeCard({ outcome, onStartOver }: { outcome: Finished; onStartOver(): void }) {
  const { db } = useWorkspace();
  const [undoing, setUndoing] = useState<PastImport | null>(null);
  const [title, more] = wordsFor(outcome);

  async function askToUndo(): Promise<void> {
    const past = await findPastImport(db, outcome.importId);
    if (past) setUndoing(past);
    else onStartOver();
  }

  const actions = (
    <div className="grid grid-cols-1 gap-2">
      <Button asChild variant="primary">
        <Link to="/dashboard/contacts">See your contacts</Link>
      </Button>
      <Button onClick={onStartOver}>Import more</Button>
      {outcome.saved > 0 && <Button onClick={askToUndo}>Undo this import</Button>}
    </div>
  );
  return (
    <Card>
      <EmptyState
        icon={outcome.saved < outcome.total ? TriangleAlert : CircleCheck}
        title={title}
        action={actions}
      >
        {more}
      </EmptyState>
      {undoing && (
        <UndoDialog past={undoing} onUndone={onStartOver} onClose={() => setUndoing(null)} />
      )}
    </Card>
  );
}
