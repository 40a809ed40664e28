import { useState } from "react";
import { describeFormerOptOut } from "#domain/consent/standing-columns.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { doubtAboutAddress } from "#domain/geo/address-text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { AddressDoubt } from "#widgets/geo/address-doubt.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { ErasePersonDialog } from "#widgets/people/erase-person-dialog.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { useCan } from "#workspace/use-can.ts";
import type { StaffContact } from "./calls.ts";
import { ContactMarks } from "./contact-marks.tsx";
import { ownerOf } from "./wording.ts";

export function ContactDetails({ contact, onClose }: { contact: StaffContact; onClose(): void }) {
  const [isErasing, setErasing] = useState(false);
  const canErase = useCan("people.erase");
  if (isErasing) return <ErasePersonDialog recordId={contact.id} onClose={onClose} />;

  const facts = Object.entries({
    "E-mail": contact.contact_email,
    Phone: contact.contact_phone_number,
    Consent: (contact.contact_email ?? contact.contact_phone_number) && (
      <StandingLine standings={contact.standings} />
    ),
    "Former addresses": contact.former_opt_outs.map(describeFormerOptOut).join("\n"),
    Address: contact.address,
    Precinct: contact.precinct && precinctLabel(contact.precinct),
    Owner: (
      <>
        <ColleagueLink id={contact.owner_id}>{ownerOf(contact)}</ColleagueLink>
        {contact.owner_email && ` · ${contact.owner_email}`}
      </>
    ),
    Relationship: contact.relationship,
    Source: contact.source,
    "Walk-up helper": contact.helper_name,
    Notes: contact.notes,
  }).filter(([, value]) => value);

  return (
    <Dialog
      title={<PersonLink id={contact.id}>{contact.contact_name}</PersonLink>}
      description={`Added on ${formatDate(contact.created_at)}.`}
      onClose={onClose}
      actions={
        <>
          {canErase && <Button onClick={() => setErasing(true)}>Erase this person</Button>}
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <ContactMarks contact={contact} />
      <AddressDoubt doubt={doubtAboutAddress(contact.address)} />
      <dl className="grid grid-cols-1 gap-2">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="font-bold text-muted text-sm">{label}</dt>
            <dd className="whitespace-pre-line">{value}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
