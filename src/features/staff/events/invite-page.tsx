import type { ComponentType } from "react";
import { Link, useNavigate, useParams } from "react-router-dom";
import { shiftWording } from "#campaign/shift-wording.ts";
import { isOpen, type OrganizedEvent } from "#domain/events/organized-event.ts";
import { shiftDay } from "#domain/events/shift.ts";
import { emptyAnnouncement, type Invitation } from "#domain/messages/announcement.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useOrganizedEvent } from "./calls.ts";

/** Null when nobody can sign up. Of a private address, it names only the town. */
function invitationTo(event: OrganizedEvent): Invitation | null {
  const { id, title, location, city, is_address_private } = event.plan;
  const next = event.shifts.find((shift) => isOpen(event, shift));
  if (!next) return null;
  const day = shiftDay({ ...next, time_zone: event.time_zone });
  const place = [!is_address_private && location, city].filter(Boolean).join(", ");
  const words = { ...emptyAnnouncement, ...shiftWording.invitation(title, day, place) };
  return { eventId: id, words };
}

type InvitePageProps = { Form: ComponentType<{ invitation: Invitation; onSent(): void }> };

export function InvitePage({ Form }: InvitePageProps) {
  const { eventId = "" } = useParams();
  const query = useOrganizedEvent(eventId);
  const navigate = useNavigate();
  const eventPage = `/organize/${eventId}`;

  return (
    <StaffPage
      title={query.data ? `Invite a list to ${query.data.plan.title}` : "Invite a list"}
      about="It links to the event’s page, and leaves out anyone who has signed up."
      actions={
        <Button asChild>
          <Link to={eventPage}>Back to the event</Link>
        </Button>
      }
    >
      <Answer query={query} failure="Failed to load the event">
        {(event) => {
          const invitation = invitationTo(event);
          return invitation ? (
            <Form key={eventId} invitation={invitation} onSent={() => navigate(eventPage)} />
          ) : (
            <Notice tone="waiting">
              Nobody can sign up for this event: it is a draft, cancelled or over.
            </Notice>
          );
        }}
      </Answer>
    </StaffPage>
  );
}
