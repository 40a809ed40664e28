import { CircleAlert, Cloud, Pencil, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { standingsOf } from "#domain/consent/contact-standings.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import type { Delivery } from "#domain/sync/delivery.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";

const MARKS = {
  "on-phone": { tone: "waiting", icon: Smartphone, children: "On this phone" },
  "needs-attention": { tone: "alert", icon: CircleAlert, children: "Needs attention" },
} as const;

/** It says "Synced", and quietly, so that nobody takes it for an invitation that was sent. */
export function DeliveryBadge({ state }: Pick<Delivery, "state">) {
  if (state !== "sent") return <Badge {...MARKS[state]} />;
  return (
    <span className="inline-flex items-center gap-1 text-muted text-sm">
      <Cloud className="size-4" />
      Synced
    </span>
  );
}

type ContactRowProps = {
  contact: Contact;
  selection?: { isSelected: boolean; isDisabled?: boolean; onToggle(): void } | undefined;
  /** Where their name leads. */
  to?: string;
  onEdit(): void;
  /** What this list says of them besides how to reach them. */
  children: ReactNode;
};

export function ContactRow({ contact, selection, to, onEdit, children }: ContactRowProps) {
  const { contact_name: name, contact_email: email, contact_phone_number: phone } = contact;
  return (
    // A row that is off the screen is not laid out, which is most of what a search costs.
    <li
      className={`flex items-center py-3 pr-1 [contain-intrinsic-block-size:auto_8.5rem]
        [content-visibility:auto] ${selection ? "pl-1" : "pl-4"}`}
    >
      {selection && (
        <label className="grid size-target shrink-0 cursor-pointer place-items-center">
          <input
            type="checkbox"
            aria-label={`Select ${name}`}
            checked={selection.isSelected}
            disabled={selection.isDisabled}
            onChange={selection.onToggle}
            className="size-7 cursor-pointer accent-action disabled:cursor-default"
          />
        </label>
      )}
      <div className="grid min-w-0 flex-1 grid-cols-1 items-center gap-x-6 gap-y-1 md:grid-cols-2">
        <div className="relative">
          <p className="font-bold text-lg leading-snug">
            {to ? (
              <Link
                to={to}
                className="underline decoration-edge underline-offset-4 after:absolute after:inset-0"
              >
                {name}
              </Link>
            ) : (
              name
            )}
          </p>
          <p className="flex flex-wrap gap-x-3 text-muted">
            {email && email !== name && <span>{email}</span>}
            {phone && <span>{phone}</span>}
            {!email && !phone && <span>{contact.address}</span>}
          </p>
          <StandingLine standings={standingsOf(contact)} />
        </div>
        <div className="text-muted text-sm">{children}</div>
      </div>
      <Button variant="quiet" size="icon" aria-label={`Edit ${name}`} onClick={onEdit}>
        <Pencil className="size-5" />
      </Button>
    </li>
  );
}
