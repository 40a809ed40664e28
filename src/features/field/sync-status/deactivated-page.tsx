import { Link } from "react-router-dom";
import { unsentEntries } from "#store/sync-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { NeedsAttention } from "./needs-attention.tsx";
import { UnfinishedForms } from "./unfinished-forms.tsx";
import { WaitingList } from "./waiting-list.tsx";

/** Stands in for every screen, once a sync has found the account deactivated. */
export function DeactivatedPage() {
  const unsent = usePhoneQuery(unsentEntries) ?? [];
  return (
    <div className="mx-auto grid w-full max-w-2xl grid-cols-1 gap-3">
      <PageHeading title="Your account has been deactivated" />
      <Card className="grid grid-cols-1 gap-3">
        <p>
          The contacts that you gathered for the campaign have been handed on, and new ones that
          this phone had yet to send are held for staff. The campaign's data has been cleared from
          this phone.
        </p>
        <p>
          Your personal contacts were handed to nobody. In My Account you can download them, or
          delete them with your account.
        </p>
        <p>If this is a mistake, staff can reactivate your account.</p>
        <div className="flex flex-wrap gap-2 *:grow md:*:grow-0">
          <Button asChild variant="primary">
            <Link to="/contact">Contact the campaign</Link>
          </Button>
          <Button asChild>
            <Link to="/account">My Account</Link>
          </Button>
        </div>
      </Card>
      {unsent.length > 0 && (
        <Notice tone="waiting">
          The changes below did not reach the campaign. If one matters, such as someone asking not
          to be contacted, please tell the staff.
        </Notice>
      )}
      <NeedsAttention refused={unsent.filter(({ state }) => state === "refused")} />
      <WaitingList unsent={unsent} />
      <UnfinishedForms />
    </div>
  );
}
