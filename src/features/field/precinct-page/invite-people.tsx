import { Mail } from "lucide-react";
import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { type ContactEntry, checkInviteeForm } from "#domain/contacts/contact-form.ts";
import { isBlank } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { addContact, newContact } from "#domain/mutations/add-contact.ts";
import { invitations } from "#domain/mutations/send-invitations.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import type { Intent } from "#domain/sync/records.ts";
import { Button } from "#ui/button.tsx";
import { TextArea } from "#ui/field.tsx";
import { ShareWithCaptain } from "#widgets/contacts/share-with-captain.tsx";
import { SheetDialog, type SheetPurpose } from "#widgets/contacts/sheet-dialog.tsx";
import { useSheet } from "#widgets/contacts/use-sheet.ts";
import { useInvitationMessage } from "#widgets/messages/use-invitation-message.ts";
import { useInvitationToast } from "#widgets/messages/use-invitation-toast.ts";

type Heading = { typed: string | null; isShared: boolean };

function InvitePeopleDialog({ precinct, onClose }: { precinct: Precinct; onClose(): void }) {
  const sheet = useSheet<Heading>(draftKey("invitees", precinct.id), {
    typed: null,
    isShared: true,
  });
  const message = useInvitationMessage("invite", precinct, sheet?.heading.typed ?? null);
  const announce = useInvitationToast();
  if (!sheet) return null;
  const { isShared } = sheet.heading;
  const { checked } = message;

  const purpose: SheetPurpose = {
    title: "Invite People",
    description: `Neighbors in ${precinctLabel(precinct)}. Each needs a name and an e-mail.`,
    layout: "brief",
    check: checkInviteeForm,
    noneValid: ["No valid contacts", "Please add at least one contact with name and email."],
    submitLabel: () => "Send Invitations",
  };

  function intentsFor(entries: ContactEntry[], text: string): Intent[] {
    const origin = {
      event_id: null,
      precinct_id: precinct.id,
      source: "Precinct invitation",
      is_personal: true,
      is_shared_with_captain: isShared,
    };
    const people = entries.map((entry) => ({ ...entry, id: crypto.randomUUID() }));
    // One invitation each, so that a contact who is refused holds back nobody else's.
    return people.flatMap((person) => [
      newContact({ ...origin, id: person.id }, person, consentWording),
      ...invitations([person], precinct.id, text),
    ]);
  }

  return (
    <SheetDialog
      purpose={purpose}
      sheet={sheet}
      below={
        <>
          <TextArea
            label="Message"
            rows={5}
            value={message.text}
            error={message.error}
            onChange={(typed) => sheet.changeHeading({ typed })}
          />
          <ShareWithCaptain
            checked={isShared}
            onChange={(next) => sheet.changeHeading({ isShared: next })}
          />
        </>
      }
      intentsFor={checked ? (entries) => intentsFor(entries, checked) : null}
      isDisabled={sheet.rows.every(
        ({ form }) => isBlank(form.contact_name) || isBlank(form.contact_email),
      )}
      onSaved={(intents) =>
        announce(
          "invite",
          intents.flatMap((one) => addContact.inputOf(one)?.id ?? []),
          () => ({ title: "Invites Sent!" }),
        )
      }
      onClose={onClose}
    />
  );
}

export function InvitePeople({ precinct }: { precinct: Precinct }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setIsOpen(true)}>
        <Mail className="size-5" />
        Invite People
      </Button>
      {isOpen && <InvitePeopleDialog precinct={precinct} onClose={() => setIsOpen(false)} />}
    </>
  );
}
