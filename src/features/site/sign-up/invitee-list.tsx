import { X } from "lucide-react";
import type { Invitee } from "#domain/messages/invitee.ts";
import { Button } from "#ui/button.tsx";

type InviteeListProps = { invitees: Invitee[]; onChange(invitees: Invitee[]): void };

export function InviteeList({ invitees, onChange }: InviteeListProps) {
  if (invitees.length === 0) return null;
  return (
    <ul aria-label="To invite" className="divide-y divide-line rounded-control border border-line">
      {invitees.map((invitee) => (
        <li key={invitee.email} className="flex items-center gap-2 py-1 pl-3">
          <p className="min-w-0 flex-1 leading-tight">
            <strong className="block">{invitee.name}</strong>
            <span className="text-muted">{invitee.email}</span>
          </p>
          <Button
            variant="quiet"
            size="icon"
            aria-label={`Remove ${invitee.name}`}
            onClick={() => onChange(invitees.filter((other) => other !== invitee))}
          >
            <X className="size-5" />
          </Button>
        </li>
      ))}
    </ul>
  );
}
