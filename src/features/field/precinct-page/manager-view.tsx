import { CalendarDays, DoorOpen, ListChecks } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router-dom";
import { draftKey } from "#domain/forms/drafts.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useSelection } from "#widgets/contacts/use-selection.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { BulkActionsDialog } from "./bulk-actions-dialog.tsx";
import { ContactManagement } from "./contact-management.tsx";
import { AddEventContacts } from "./event-contacts.tsx";
import { Insights } from "./insights.tsx";
import { InvitePeople } from "./invite-people.tsx";
import { Settings } from "./settings.tsx";

const TABS = {
  contacts: "Contact Management",
  insights: "Precinct Insights",
  settings: "Settings",
};

/** For its captains, and for staff. */
export function ManagerView({ precinct, listed }: { precinct: Precinct; listed: ListedContact[] }) {
  const [tab, setTab] = useState<keyof typeof TABS>("contacts");
  const [isBulkOpen, setIsBulkOpen] = useState(false);
  const selection = useSelection(listed);
  // Someone may be made a captain while they are typing in their neighbors.
  const hasInviteesTyped = usePhoneQuery((db) =>
    db.drafts.get(draftKey("invitees", precinct.id)).then(Boolean),
  );
  const openBulk = () => setIsBulkOpen(true);

  return (
    <>
      <div className="flex flex-wrap gap-2 *:grow max-md:*:px-2 md:*:grow-0">
        <AddEventContacts precinct={precinct} variant="primary" />
        <Button onClick={openBulk}>
          <ListChecks className="size-5" />
          Bulk Actions
        </Button>
        <Button asChild>
          <Link to={`/turf/${precinct.id}`}>
            <DoorOpen className="size-5" />
            Turf
          </Link>
        </Button>
        <Button asChild>
          <Link to={`/organize?precinct=${precinct.id}`}>
            <CalendarDays className="size-5" />
            Events
          </Link>
        </Button>
        {hasInviteesTyped && <InvitePeople precinct={precinct} />}
      </div>
      <Tabs tabs={TABS} current={tab} onChange={setTab}>
        {tab === "contacts" && <ContactManagement {...{ listed, selection }} onAct={openBulk} />}
        {tab === "insights" && <Insights contacts={listed.map(({ contact }) => contact)} />}
        {tab === "settings" && <Settings precinct={precinct} />}
      </Tabs>
      {isBulkOpen && (
        <BulkActionsDialog
          {...{ precinct, listed, selection }}
          onClose={() => setIsBulkOpen(false)}
        />
      )}
    </>
  );
}
