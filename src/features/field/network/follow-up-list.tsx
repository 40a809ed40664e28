import { ChevronDown } from "lucide-react";
import { useMemo, useState } from "react";
import { Link } from "react-router-dom";
import type { Contact } from "#domain/contacts/contact.ts";
import { followUps } from "#domain/contacts/follow-ups.ts";
import { useNow } from "#ui/use-now.ts";
import { AskButton } from "./ask-button.tsx";

type FollowUpListProps = { contacts: Contact[]; onAsk(id: string): void };

export function FollowUpList({ contacts, onAsk }: FollowUpListProps) {
  const now = useNow();
  const due = useMemo(() => followUps(contacts, now), [contacts, now]);
  // Open on a phone, it would push every contact off the first screen.
  const [isRoomy] = useState(() => matchMedia("(min-width: 48rem)").matches);
  if (due.length === 0) return null;

  return (
    <details open={isRoomy} className="group rounded-card border border-line bg-surface px-4">
      <summary className="flex min-h-target cursor-pointer items-center justify-between gap-2">
        <h2 className="font-bold">Who to follow up with today ({due.length})</h2>
        <ChevronDown className="size-5 group-open:rotate-180" />
      </summary>
      <ul aria-label="To follow up with" className="divide-y divide-line">
        {due.map(({ contact, why }) => (
          <li key={contact.id} className="flex items-center gap-3 py-2">
            <Link to={`/contact/${contact.id}`} className="min-h-target min-w-0 flex-1">
              <strong className="block underline decoration-edge underline-offset-4">
                {contact.contact_name}
              </strong>
              <span className="block text-muted text-sm leading-tight">{why}</span>
            </Link>
            <AskButton contact={contact} now={now} onAsk={onAsk} />
          </li>
        ))}
      </ul>
    </details>
  );
}
