import { Plus, Send } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { LEFT_OUT_WORDS } from "#domain/messages/invitation.ts";
import { checkInvitee, type Invitee, withInvitee } from "#domain/messages/invitee.ts";
import { Button } from "#ui/button.tsx";
import { TextArea, TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { useVerification } from "#widgets/accounts/calls.ts";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { InviteCounters } from "./invite-counters.tsx";
import { InviteeList } from "./invitee-list.tsx";
import type { PetitionIssue } from "./petition-issue.ts";
import { useSendInvites } from "./use-send-invites.ts";

const NOBODY: Invitee = { name: "", email: "" };

const NO_CONTACTS = {
  title: "No Contacts",
  description: "Please add at least one contact to send invites.",
};

function firstMessage({ issueTitle }: PetitionIssue): string {
  return (
    `I just joined a campaign for ${issueTitle} and thought you might be interested. ` +
    "Check it out!"
  );
}

type InviteWidgetProps = {
  issue: PetitionIssue;
  userId: string;
  eyebrow: string;
  /** False when it is there as the page opens, and follows no step. */
  takesFocus?: boolean;
  /** The way on. It is given other words while leaving would drop someone from the list. */
  onward(warning: string | null): ReactNode;
};

export function InviteWidget({
  issue,
  userId,
  eyebrow,
  takesFocus = true,
  onward,
}: InviteWidgetProps) {
  const [typed, setTyped] = useState(NOBODY);
  const [invitees, setInvitees] = useState<Invitee[]>([]);
  const [message, setMessage] = useState(() => firstMessage(issue));
  const { errors, submit } = useCheckedForm(checkInvitee(typed));
  const entry = useRef<HTMLFormElement>(null);
  const isUnverified = useVerification(userId).data?.email_verified === false;
  const sending = useSendInvites(userId, issue);
  const toast = useToast();
  const isTyping = Boolean(typed.name || typed.email);

  /** The list with the typed person on it, or null if they are incomplete. */
  function add(form: HTMLFormElement): Invitee[] | null {
    const invitee = submit(form);
    if (!invitee) return null;
    const longer = withInvitee(invitees, invitee);
    setInvitees(longer);
    setTyped(NOBODY);
    return longer;
  }

  function send() {
    if (sending.isPending) return;
    // Someone typed and not yet added was surely meant to be invited too.
    const contacts = entry.current && isTyping ? add(entry.current) : invitees;
    if (!contacts) return;
    if (contacts.length === 0) return toast({ ...NO_CONTACTS, tone: "alert" });
    const onSuccess = () => setInvitees((now) => now.filter((one) => !contacts.includes(one)));
    sending.mutate({ contacts, message }, { onSuccess });
  }

  return (
    <>
      <StepHeading eyebrow={eyebrow} title="Help Us Grow This Movement!" takesFocus={takesFocus}>
        People join when someone they know asks them. Whom would you ask?
      </StepHeading>
      <InviteCounters userId={userId} unsent={invitees.length} />
      <Form ref={entry} onSubmit={add} className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        <TextField
          label="Friend's name"
          autoComplete="off"
          value={typed.name}
          error={errors.name}
          onChange={(name) => setTyped({ ...typed, name })}
        />
        <TextField
          label="Friend's email"
          type="email"
          autoComplete="off"
          value={typed.email}
          error={errors.email}
          onChange={(email) => setTyped({ ...typed, email })}
        />
        <Button type="submit" className="col-span-full">
          <Plus className="size-5" />
          Add Contact
        </Button>
      </Form>
      <InviteeList invitees={invitees} onChange={setInvitees} />
      <TextArea label="Your message" rows={4} value={message} onChange={setMessage} />
      {isUnverified && (
        <Notice tone="plain">
          Your invitations go out once you have confirmed your e-mail address, by the link that we
          sent you.
        </Notice>
      )}
      {sending.data?.leftOut.map(({ name, email, reason }) => (
        <Notice key={email} tone="waiting">
          <strong>{name}</strong> {LEFT_OUT_WORDS[reason]}, so no invitation was sent.
        </Notice>
      ))}
      {sending.error && <Notice tone="alert">{sending.error.message}</Notice>}
      <Button variant="primary" size="large" aria-disabled={sending.isPending} onClick={send}>
        <Send className="size-5" />
        {sending.isPending ? "Sending..." : sending.error ? "Send again" : "Send Invites"}
      </Button>
      {onward(isTyping || invitees.length > 0 ? "Continue without sending" : null)}
    </>
  );
}
