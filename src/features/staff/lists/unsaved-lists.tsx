import { Link } from "react-router-dom";
import { readDraftKey } from "#domain/forms/drafts.ts";
import type { ListEdit } from "#domain/lists/list-edit.ts";
import { listDrafts } from "#store/drafts.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { listPath } from "./lists-path.ts";

export function UnsavedLists() {
  const drafts = usePhoneQuery(listDrafts) ?? [];
  return drafts
    .filter(([key]) => readDraftKey(key).form === "list")
    .map(([key, draft]) => {
      const { name, seen } = draft as ListEdit;
      const action = (
        <Button variant="quiet" asChild>
          <Link to={listPath(readDraftKey(key).about)}>Continue</Link>
        </Button>
      );
      return (
        <Notice key={key} tone="waiting" action={action}>
          <strong>{name?.trim() || seen?.name || "A new list"}</strong> has unsaved changes on this
          device.
        </Notice>
      );
    });
}
