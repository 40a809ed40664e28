import { useState } from "react";
import type { PastImport } from "#domain/contacts/past-imports.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { listPastImports } from "#store/import-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { UndoDialog } from "./undo-dialog.tsx";

function ImportList({ onUndo }: { onUndo(past: PastImport): void }) {
  const { shown, showMore } = useShowMore(usePhoneQuery(listPastImports) ?? [], 5);
  if (shown.length === 0) return null;
  return (
    <Card title="Earlier imports">
      <ul aria-label="Earlier imports" className="divide-y divide-line">
        {shown.map((past) => {
          const { id, madeAt, removable, kept } = past;
          const title = `${plural(removable.length + kept, "contact")} on ${formatDate(madeAt)}`;
          const someNames = removable.slice(0, 3).map(({ contact_name }) => contact_name);
          return (
            <li key={id} className="flex items-center gap-3 py-2 last:pb-0">
              <div className="min-w-0 flex-1">
                <p className="font-bold">{title}</p>
                <p className="truncate text-muted text-sm">
                  {someNames.join(", ")}
                  {removable.length + kept > someNames.length && "…"}
                </p>
              </div>
              <Button aria-label={`Undo the import of ${title}`} onClick={() => onUndo(past)}>
                Undo
              </Button>
            </li>
          );
        })}
      </ul>
      {showMore}
    </Card>
  );
}

/** The list goes during an undo, or each part of that would make it read every contact again. */
export function PastImportsCard() {
  const [undoing, setUndoing] = useState<PastImport | null>(null);
  const close = () => setUndoing(null);
  if (undoing) return <UndoDialog past={undoing} onUndone={close} onClose={close} />;
  return <ImportList onUndo={setUndoing} />;
}
