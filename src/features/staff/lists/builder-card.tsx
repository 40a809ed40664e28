import { useState } from "react";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { describeFilter } from "#domain/lists/describe-filter.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { LISTS } from "#widgets/lists/calls.ts";
import { OvertakenNotice } from "#widgets/staff/overtaken-notice.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { useCatalog } from "./catalog.tsx";
import { FilterEditor } from "./group-editor.tsx";
import { UnfreezeDialog } from "./keeping-dialogs.tsx";
import { SaveForm } from "./save-form.tsx";
import type { ListDraft } from "./use-list-draft.ts";

function Overtaken({ draft }: { draft: ListDraft }) {
  const { names } = useCatalog();
  const { stored } = draft;
  return (
    <OvertakenNotice onSettle={(isMineKept) => (isMineKept ? draft.keepMine() : draft.discard())}>
      {stored ? (
        <>
          This list has been changed since you began. It is now <strong>{stored.name}</strong>:{" "}
          {describeFilter(stored.filter, names)}.
        </>
      ) : (
        "This list has been deleted since you began. If you keep yours, saving puts it back."
      )}
    </OvertakenNotice>
  );
}

export function BuilderCard({ draft }: { draft: ListDraft }) {
  const { names } = useCatalog();
  const action = useServerAction(LISTS);
  const [isUnfreezing, setIsUnfreezing] = useState(false);
  const { stored } = draft;
  const frozenAt = stored?.frozen_at;
  const makeLive = (
    <Button variant="quiet" onClick={() => setIsUnfreezing(true)}>
      Make Live
    </Button>
  );

  return (
    <Card>
      {/* A change that was made during a save would be thrown away with the draft. */}
      <fieldset disabled={action.isPending} className="grid min-w-0 grid-cols-1 gap-4">
        {draft.isOvertaken && !action.isPending && <Overtaken draft={draft} />}
        {stored?.is_of_round && (
          <Notice tone="plain">
            <strong>A round picks its people by this list.</strong> Whoever edits the round changes
            the list. If you freeze it or give it other conditions, a captain can no longer edit the
            round. To build on it, make a copy.
          </Notice>
        )}
        {frozenAt && (
          <Notice
            tone="plain"
            action={makeLive}
            className="flex-wrap justify-end gap-y-0 *:[div]:basis-56"
          >
            <strong>Frozen on {formatDateAndTime(frozenAt)}.</strong> It holds the people who
            matched then. Make it live to change its conditions.
          </Notice>
        )}
        {frozenAt && !draft.isRefiltered ? (
          <p className="text-lg">{describeFilter(draft.filter, names)}.</p>
        ) : (
          <FilterEditor group={draft.group} onChange={(group) => draft.change({ group })} />
        )}
        <SaveForm draft={draft} action={action} />
      </fieldset>
      {stored && isUnfreezing && (
        <UnfreezeDialog list={stored} onClose={() => setIsUnfreezing(false)} />
      )}
    </Card>
  );
}
