import type { Contact } from "#domain/contacts/contact.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { type InviteMode, sortForInviting } from "#domain/messages/invitation.ts";
import { invitations, reminders } from "#domain/mutations/send-invitations.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { TextArea } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useNow } from "#ui/use-now.ts";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { useProfile, useSyncSummary, useWorkspace } from "#workspace/workspace.ts";
import { useInvitationMessage } from "./use-invitation-message.ts";
import { useInvitationToast } from "./use-invitation-toast.ts";

const MODES = {
  invite: { thing: "Invitation", verb: "Invite", intents: invitations },
  remind: { thing: "Reminder", verb: "Remind", intents: reminders },
};

const NAMES_SHOWN = 3;

function whoGetsIt(invitees: Contact[]): string {
  if (invitees.length === 0) return "None of these contacts can be e-mailed now.";
  const names = invitees.slice(0, NAMES_SHOWN).map(({ contact_name }) => contact_name);
  const more = invitees.length - names.length;
  return `By e-mail, to ${names.join(", ")}${more > 0 ? ` and ${formatCount(more)} more` : ""}.`;
}

function WhenItGoes() {
  const isVerified = useProfile()?.email_verified;
  const problem = useSyncSummary()?.problem;
  if (isVerified === false) {
    return (
      <Notice tone="waiting">
        <strong>Email Verification Required</strong>
        <p>
          Please verify your email address before building your network. What you send now is kept,
          and goes out once you have.
        </p>
      </Notice>
    );
  }
  if (!problem) return null;
  return (
    <Notice tone="plain">
      This phone cannot reach the campaign just now. What you send is kept, and goes out after the
      next sync.
    </Notice>
  );
}

type InviteDialogProps = {
  mode: InviteMode;
  contacts: Contact[];
  /** The precinct whose page this is. */
  precinct?: Precinct;
  onDone(): void;
  onClose(): void;
};

export function InviteDialog({ mode, contacts, precinct, onDone, onClose }: InviteDialogProps) {
  const draft = useDraft<{ typed: string }>(draftKey("invitation", precinct?.id ?? mode));
  const message = useInvitationMessage(mode, precinct, draft.value?.typed ?? null);
  const { session } = useWorkspace();
  const announce = useInvitationToast();
  const { invitees, leftOut } = sortForInviting(contacts, mode, useNow(), session.email);
  const { thing, verb, intents } = MODES[mode];
  const things = `${thing}s`;
  if (draft.value === undefined) return null;

  async function send(text: string) {
    await draft.commit(intents(invitees, precinct?.id ?? null, text));
    const ids = invitees.map(({ id }) => id);
    announce(mode, ids, (count) => ({
      title: "Success",
      description: `${count === 1 ? thing : things} sent to ${plural(count, "contact")}!`,
    }));
    onDone();
  }

  return (
    <FormDialog
      title={`Send ${things}`}
      description={whoGetsIt(invitees)}
      submitLabel={`${verb} ${plural(invitees.length, "contact")}`}
      failure={`Failed to send ${things.toLowerCase()}`}
      checked={
        message.checked
          ? { ok: true, value: message.checked }
          : { ok: false, errors: { message: message.error } }
      }
      isChanged={draft.value !== null}
      isDisabled={invitees.length === 0 || !message.checked}
      onSave={send}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    >
      {() => (
        <>
          {leftOut.length > 0 && <Notice tone="waiting">Left out: {leftOut.join(", ")}.</Notice>}
          <WhenItGoes />
          <TextArea
            label="Message"
            rows={6}
            value={message.text}
            error={message.error}
            onChange={(typed) => draft.change({ typed })}
          />
        </>
      )}
    </FormDialog>
  );
}
