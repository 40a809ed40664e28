import { type FormEvent, useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { networkWording } from "#campaign/invitation-wording.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { checkQuickInvite, type QuickInvitee } from "#domain/contacts/quick-invite.ts";
import { isBlank } from "#domain/formats/text.ts";
import { newContact, personally } from "#domain/mutations/add-contact.ts";
import { invitations } from "#domain/mutations/send-invitations.ts";
import type { Intent } from "#domain/sync/records.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { EmailHint } from "#widgets/forms/email-hint.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useInvitationToast } from "#widgets/messages/use-invitation-toast.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";

function intentsFor(invitee: QuickInvitee, id: string): Intent[] {
  if ("known" in invitee) return invitations([invitee.known], null, networkWording.invite);
  const origin = personally("Quick invite", id, false);
  return [
    newContact(origin, invitee.entry, consentWording),
    ...invitations([{ ...invitee.entry, id }], null, networkWording.invite),
  ];
}

export function QuickInvite({ contacts }: { contacts: Contact[] }) {
  const { session } = useWorkspace();
  const draft = useDraft<{ email: string }>("address");
  const [error, setError] = useState<string>();
  const write = useWrite();
  const announce = useInvitationToast();
  const email = draft.value?.email ?? "";

  function change(typed: string) {
    setError(undefined);
    draft.change(typed ? { email: typed } : null);
  }

  async function send(event: FormEvent) {
    event.preventDefault();
    const checked = checkQuickInvite(email, session.email, contacts, Date.now());
    if (!checked.ok) return setError(checked.errors.email);
    const invitee = checked.value;
    const id = "known" in invitee ? invitee.known.id : crypto.randomUUID();
    if (await write.run(() => draft.commit(intentsFor(invitee, id)))) {
      announce("invite", [id], () => ({ title: `Invitation sent to ${invitee.email}!` }));
    }
  }

  return (
    <form noValidate onSubmit={send} className="grid grid-cols-[1fr_auto] items-start gap-x-2">
      <TextField
        label="Quick e-mail invite"
        type="email"
        placeholder="friend@example.com"
        autoComplete="off"
        className="min-w-0"
        value={email}
        error={error}
        hint={<EmailHint email={email} isTyping onAccept={change} />}
        onChange={change}
      />
      <Button type="submit" className="mt-[calc(1lh+0.25rem)]" disabled={isBlank(email)}>
        Send
      </Button>
      <WriteError
        title="Failed to send invitation"
        error={write.error}
        className="col-span-2 mt-2"
      />
    </form>
  );
}
