import { ChevronRight } from "lucide-react";
import { Link } from "react-router-dom";
import type { FollowUp } from "#domain/contacts/follow-ups.ts";

/** Each leads to the contact's page, where a call or a text is recorded. */
export function PeopleToReach({ due }: { due: FollowUp[] }) {
  return (
    <ul className="-mb-2 divide-y divide-line border-line border-t">
      {due.map(({ contact, why }) => (
        <li key={contact.id}>
          <Link to={`/contact/${contact.id}`} className="group flex items-center gap-3 py-2.5">
            <span className="min-w-0 flex-1">
              <strong className="block group-hover:underline">{contact.contact_name}</strong>
              <span className="block text-muted text-sm">{why}</span>
            </span>
            <ChevronRight className="size-5 text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
