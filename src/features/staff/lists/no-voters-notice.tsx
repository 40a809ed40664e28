import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCatalog } from "./catalog.tsx";

export function NoVotersNotice() {
  if (useCatalog().choices.has_voters) return null;
  const action = (
    <Button variant="quiet" asChild>
      <Link to="/admin/doors/list">Import voters</Link>
    </Button>
  );
  return (
    <Notice tone="plain" action={action} className="flex-wrap justify-end gap-y-0 *:[div]:basis-56">
      <strong>There is no voter list yet.</strong> Until there is, lists hold only your contacts,
      members and sign-ups.
    </Notice>
  );
}
