import { CalendarCheck, CalendarPlus } from "lucide-react";
import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { useHostOffer } from "#widgets/events/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";

/** Leads from an offer to host to its event, or to the form that makes one. */
export function ApproveOffer({ id }: { id: string }) {
  return (
    <Answer query={useHostOffer(id)} failure="Failed to look for its event">
      {({ event_id }) => (
        <Button asChild>
          {event_id ? (
            <Link to={`/organize/${event_id}`}>
              <CalendarCheck className="size-5" />
              Open its event
            </Link>
          ) : (
            <Link to={`/organize/new?offer=${id}`}>
              <CalendarPlus className="size-5" />
              Approve as an event
            </Link>
          )}
        </Button>
      )}
    </Answer>
  );
}
