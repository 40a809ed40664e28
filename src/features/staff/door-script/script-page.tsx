import { Plus } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { z } from "zod";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCan } from "#workspace/use-can.ts";
import { EditorPage } from "./editor-page.tsx";
import { NewScriptDialog } from "./new-script-dialog.tsx";
import { QuestionList } from "./question-list.tsx";
import { ScriptList } from "./script-list.tsx";
import { UnsavedScripts } from "./unsaved-scripts.tsx";

/** Every script, or the one that the address names. */
function EditingPage() {
  const [query] = useSearchParams();
  const [isAdding, setIsAdding] = useState(false);
  const id = z.guid().safeParse(query.get("script")).data;
  if (id) return <EditorPage key={id} id={id} from={query.get("from")} />;

  return (
    <StaffPage
      title="Scripts"
      about="What volunteers say and ask. Each round and each phone bank chooses one."
      actions={
        <Button variant="primary" onClick={() => setIsAdding(true)}>
          <Plus className="size-5" />
          New Script
        </Button>
      }
    >
      <UnsavedScripts />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Card title="Your scripts">
          <ScriptList />
        </Card>
        <Card title="Questions and answers">
          <QuestionList />
        </Card>
      </div>
      {isAdding && <NewScriptDialog onClose={() => setIsAdding(false)} />}
    </StaffPage>
  );
}

/** An organizer has the answers that were given in their counties. */
export function ScriptPage() {
  const canEdit = useCan("scripts.edit");
  if (canEdit === undefined) return null;
  if (canEdit) return <EditingPage />;
  return (
    <StaffPage
      title="Scripts"
      about="Staff write them. You choose one for each round and each phone bank."
    >
      <Card title="Questions and answers">
        <QuestionList />
      </Card>
    </StaffPage>
  );
}
