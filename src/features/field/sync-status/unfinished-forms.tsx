import { useState } from "react";
import { type DraftKey, readDraftKey, typedIn } from "#domain/forms/drafts.ts";
import { discardDraft, listDrafts } from "#store/drafts.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { HelperDraftDialog } from "#widgets/contacts/helper-draft-dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

/** A form can lose its screen, as when a captaincy ends. What was typed can still be read here. */
export function UnfinishedForms() {
  const { db } = useWorkspace();
  const drafts = usePhoneQuery(listDrafts);
  const [discarding, setDiscarding] = useState<DraftKey | null>(null);
  const [finishing, setFinishing] = useState<DraftKey | null>(null);
  const write = useWrite();
  const close = () => setDiscarding(null);
  if (!drafts?.length) return null;

  return (
    <Card title="Unfinished forms">
      <p className="text-muted">These are not saved. Open the same form again to finish one.</p>
      <ul aria-label="Unfinished forms" className="divide-y divide-line">
        {drafts.map(([key, draft]) => (
          <li key={key} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-2 last:pb-0">
            <p className="min-w-0 grow basis-40">
              <strong className="block">{readDraftKey(key).label}</strong>
              <span className="text-muted">{typedIn(draft).join(" · ")}</span>
            </p>
            <div className="ml-auto flex gap-2">
              {readDraftKey(key).form === "helper" && (
                <Button variant="primary" onClick={() => setFinishing(key)}>
                  Finish
                </Button>
              )}
              <Button
                aria-label={`Discard ${readDraftKey(key).label}`}
                onClick={() => setDiscarding(key)}
              >
                Discard
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <WriteError title="Could not discard" error={write.error} />
      {finishing && (
        <HelperDraftDialog
          key={finishing}
          draftKey={finishing}
          onClose={() => setFinishing(null)}
        />
      )}
      {discarding && (
        <ConfirmDialog
          title="Discard what you typed?"
          description="It has not been saved."
          confirm="Discard"
          onConfirm={() => write.run(() => discardDraft(db, discarding)).then(close)}
          onClose={close}
        />
      )}
    </Card>
  );
}
