import { Link } from "react-router-dom";
import { plural } from "#domain/formats/text.ts";
import { helpersDrafts } from "#store/drafts.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";

/** The owner lands here on unlocking, and would not think to look under This phone. */
export function LeftByHelpers() {
  const count = usePhoneQuery((db) => helpersDrafts(db).count());
  if (!count) return null;
  return (
    <Notice
      tone="waiting"
      action={
        <Button asChild variant="quiet">
          <Link to="/sync">Review</Link>
        </Button>
      }
    >
      Helpers left {plural(count, "sign-up")} unfinished.
    </Notice>
  );
}
