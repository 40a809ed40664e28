import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useCatalog } from "./catalog.tsx";

export function NoVotersNotice() {
  const canImport = useCan("voters.import");
  if (useCatalog().choices.has_voters) return null;
  const action = canImport && (
    <Button variant="quiet" asChild>
      <Link to="/admin/doors/list">Import voters</Link>
    </Button>
  );
  return (
    <Notice tone="plain" action={action} className="flex-wrap justify-end gap-y-0 *:[div]:basis-56">
      <strong>There is no voter list {canImport ? "yet" : "for your counties yet"}.</strong> Until
      there is, lists hold only your contacts, members and sign-ups.
    </Notice>
  );
}
