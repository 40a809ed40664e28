import { useSearchParams } from "react-router-dom";
import { draftKey } from "#domain/forms/drafts.ts";
import { EVERYONE } from "#domain/lists/filter.ts";
import { filterOf, groupOf } from "#domain/lists/group.ts";
import { isOvertaken, type ListContent, type ListEdit, seenOf } from "#domain/lists/list-edit.ts";
import { STARTERS } from "#domain/lists/starters.ts";
import { figureAskedFor } from "#domain/report/figure-list.ts";
import { listAskedFor } from "#domain/voting/turnout.ts";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { useCatalog } from "./catalog.tsx";

/** What a new list starts from, as its address says: see `newListPath`. */
function useBeginning(): ListContent | undefined {
  const [query] = useSearchParams();
  const { userId } = useWorkspace().session;
  const isOrganizer = !!useOwnCounties()?.length;
  const copied = useCatalog().lists.find(({ id }) => id === query.get("copy"));
  if (copied) return { name: `Copy of ${copied.name}`, filter: copied.filter };
  if (!query.has("new") || query.has("copy")) return undefined;
  const [, starter] = Object.entries(STARTERS).find(([id]) => id === query.get("starter")) ?? [];
  const figure = figureAskedFor(query, isOrganizer ? userId : undefined);
  return starter ?? listAskedFor(query) ?? figure ?? { name: "", filter: EVERYONE };
}

export type ListDraft = ReturnType<typeof useListDraft>;

/** The list as it is on screen. What is not saved yet is kept on this device. */
export function useListDraft(id: string) {
  const { lists, isFresh } = useCatalog();
  const draft = useDraft<ListEdit>(draftKey("list", id));
  const beginning = useBeginning();
  const stored = lists.find((list) => list.id === id);
  const content = stored && { name: stored.name, filter: stored.filter };
  const edit = draft.value ?? (content ? { seen: content } : {});
  const seen = seenOf(edit, content);
  const base = content ?? seen ?? beginning;
  const name = edit.name ?? base?.name ?? "";
  const group = edit.group ?? groupOf(base?.filter ?? EVERYONE);
  const whole = { name, group };

  return {
    id,
    stored,
    seen,
    name,
    group,
    filter: edit.group || !base ? filterOf(group) : base.filter,
    isRead: draft.value !== undefined,
    exists: !!(base ?? draft.value),
    isChanged: !!draft.value,
    isRefiltered: !!edit.group,
    isOvertaken: isFresh && isOvertaken(edit, content),
    change: (changes: ListEdit) =>
      draft.change({ ...edit, ...(seen ? { seen } : whole), ...changes }),
    keepMine: () => draft.change(content ? { ...edit, seen: content } : whole),
    discard: () => draft.change(null),
  };
}
