import { z } from "zod";
import { outreachWording } from "#campaign/outreach-wording.ts";
import type { Contact, Interaction } from "#domain/contacts/contact.ts";
import { isBlank, tidy } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { check } from "#domain/forms/form.ts";
import type { Fate } from "#domain/messages/email-fate.ts";
import { invitationMessageSchema, WHY_NOT_SENT } from "#domain/messages/invitation.ts";
import { wasShared } from "#domain/messages/share-limits.ts";
import { shareContent } from "#domain/mutations/share-content.ts";
import { SelectField, TextArea } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import type { Toast } from "#ui/toast-queue.ts";
import { useNow } from "#ui/use-now.ts";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useEmailFates } from "#widgets/messages/use-email-fates.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useProfile } from "#workspace/workspace.ts";

export type Shareable = { id: string; title: string; description: string };

export type Shared = "issue" | "quiz";

const NAMES = { issue: "Issue", quiz: "Quiz" };

const formSchema = z.object({ id: z.string(), message: invitationMessageSchema });

/** `key` is the chosen item's id. The message is absent until it is rewritten. */
type Sharing = { key?: string; message?: string };

function describeFate({ state, problem = "" }: Fate, what: string, name: string): Toast {
  if (state === "sent") return { title: `${what} shared with ${name}!` };
  if (state === "unsent") {
    const description = `${name}: ${WHY_NOT_SENT[problem] ?? "see their history"}.`;
    return { title: `Failed to share ${what.toLowerCase()}`, description, tone: "alert" };
  }
  const when = state === "on-phone" ? "after the next sync" : "in turn";
  return { title: `${what} queued for ${name}`, description: `The e-mail goes out ${when}.` };
}

type ShareDialogProps = {
  contact: Contact;
  interactions: Interaction[];
  kind: Shared;
  items: Shareable[];
  onClose(): void;
};

export function ShareDialog({ contact, interactions, kind, items, onClose }: ShareDialogProps) {
  const { id: contact_id, contact_name: name } = contact;
  const draft = useDraft<Sharing>(draftKey("share", `${kind}-${contact_id}`));
  const isUnverified = useProfile()?.email_verified === false;
  const toast = useToast();
  const fatesOf = useEmailFates();
  const now = useNow();
  if (draft.value === undefined) return null;

  const usual = outreachWording[kind](name);
  const { key, message = usual } = draft.value ?? {};
  const item = items.find(({ id }) => id === key);
  const when = isUnverified ? "once you have verified your own address" : "after the next sync";

  async function send({ id, message }: z.infer<typeof formSchema>) {
    const about = kind === "issue" ? { issue_id: id } : { quiz_id: id };
    await draft.commit([shareContent.intent({ contact_id, message, ...about }, name)]);
    void announce(id);
  }

  async function announce(about: string) {
    if (isUnverified) {
      const description = `The e-mail goes out ${when}.`;
      return toast({ title: `${NAMES[kind]} queued for ${name}`, description });
    }
    for (const fate of await fatesOf({ kind, about }, [contact_id])) {
      toast(describeFate(fate, NAMES[kind], name));
    }
  }

  return (
    <FormDialog
      title={`Share ${NAMES[kind]}`}
      description={`The campaign e-mails it to ${contact.contact_email} in your name, ${when}.`}
      submitLabel="Send"
      failure={`Failed to share ${kind}`}
      checked={check(formSchema, {
        id: item?.id,
        message: isBlank(message) ? usual : tidy(message),
      })}
      isChanged={message !== usual}
      isDisabled={!item}
      onSave={send}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    >
      {({ errors, isLocked }) => (
        <>
          <SelectField
            label={NAMES[kind]}
            value={item?.id ?? ""}
            hint={item && <p className="mt-1.5 text-muted">{item.description}</p>}
            onChange={(id) => draft.change({ ...draft.value, key: id })}
          >
            <option value="">Choose one</option>
            {items.map(({ id, title }) => (
              <option key={id} value={id} disabled={wasShared(id, interactions, now)}>
                {title}
                {wasShared(id, interactions, now) && " (already shared)"}
              </option>
            ))}
          </SelectField>
          <TextArea
            label="Personal message (optional)"
            rows={4}
            placeholder={usual}
            value={message}
            error={errors.message}
            readOnly={isLocked}
            onChange={(text) => draft.change({ ...draft.value, message: text })}
          />
        </>
      )}
    </FormDialog>
  );
}
