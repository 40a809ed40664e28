import { Plus } from "lucide-react";
import { Link, useLocation } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { EventList } from "./event-list.tsx";

function NewEventButton() {
  // The list's precinct is the new event's.
  const { search } = useLocation();
  return (
    <Button asChild variant="primary">
      <Link to={`/organize/new${search}`}>
        <Plus className="size-5" />
        New event
      </Link>
    </Button>
  );
}

export function StaffEventsPage() {
  return (
    <StaffPage title="Events" actions={<NewEventButton />}>
      <EventList />
    </StaffPage>
  );
}

export function OrganizePage() {
  return (
    <>
      <PageHeading title="Events">
        <NewEventButton />
      </PageHeading>
      <EventList />
    </>
  );
}
