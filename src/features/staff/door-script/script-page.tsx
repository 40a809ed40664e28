import { Card } from "#ui/card.tsx";
import { Loading } from "#ui/loading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { ScriptEditor } from "./script-editor.tsx";
import { useScriptDraft } from "./use-script-draft.ts";
import { VersionList } from "./version-list.tsx";

export function ScriptPage() {
  const draft = useScriptDraft();
  const canEdit = draft.isRead && (draft.isChanged || draft.query.data);
  return (
    <StaffPage
      title="Script"
      about="What volunteers say and ask at a door. Support from 1 to 5 needs no question."
    >
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Card
          title={draft.query.isSuccess && !draft.latest ? "Write the script" : "Edit the script"}
        >
          {canEdit ? (
            <ScriptEditor draft={draft} />
          ) : draft.query.error ? (
            <QueryError title="Failed to load the script" query={draft.query} />
          ) : (
            <Loading />
          )}
        </Card>
        {!draft.query.isLoadingError && (
          <Card title="Versions and answers">
            <VersionList />
          </Card>
        )}
      </div>
    </StaffPage>
  );
}
