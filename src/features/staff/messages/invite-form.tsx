import { useState } from "react";
import {
  emailInviteSchema,
  ROLE_LABELS,
  smsInviteSchema,
} from "#domain/accounts/team-invitation.ts";
import { check } from "#domain/forms/form.ts";
import { teamInvitationOutcome } from "#domain/messages/email-outcome.ts";
import type { EmailReply } from "#domain/messages/email-request.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { SelectField, TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { useToast } from "#ui/toast.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useAsk, useServerAction } from "#workspace/use-server.ts";
import { inviteToTeam, OUTBOX, watchTeamInvitation } from "./calls.ts";
import { QuietHoursNotice } from "./quiet-hours-notice.tsx";

const METHODS = {
  email: { schema: emailInviteSchema, label: "Email", type: "email" },
  phone: { schema: smsInviteSchema, label: "Phone", type: "tel" },
};

type Method = keyof typeof METHODS;

export function InviteForm() {
  const [method, setMethod] = useState<Method>("email");
  const [form, setForm] = useState({ email: "", phone: "", role: "activist" });
  const { schema, ...control } = METHODS[method];
  const { errors, submit } = useCheckedForm(check<object, typeof form>(schema, form));
  const action = useServerAction(OUTBOX);
  const ask = useAsk();
  const toast = useToast();

  function send(element: HTMLFormElement) {
    const invitation = submit(element);
    if (!invitation || action.isPending) return;
    action.mutate(inviteToTeam(method, invitation), {
      async onSuccess(reply) {
        const to = form[method].trim();
        setForm({ ...form, [method]: "" });
        toast(
          (reply as EmailReply).queued > 0
            ? teamInvitationOutcome(await watchTeamInvitation(ask, to), to)
            : { title: "Already invited", description: "To send a new link, revoke the open one." },
        );
      },
    });
  }

  return (
    <Card title="Invite someone">
      <Form
        onSubmit={send}
        className="grid grid-cols-2 items-start gap-3 lg:grid-cols-[9rem_9rem_1fr_auto]"
      >
        <SelectField
          label="Send by"
          value={method}
          onChange={(value) => setMethod(value as Method)}
        >
          <option value="email">E-mail</option>
          <option value="phone">Text</option>
        </SelectField>
        <ChoiceField
          label="Role"
          choices={ROLE_LABELS}
          value={form.role}
          onChange={(role) => setForm({ ...form, role })}
        />
        <TextField
          {...control}
          className="max-lg:col-span-full"
          autoComplete="off"
          readOnly={action.isPending}
          value={form[method]}
          error={errors[method]}
          onChange={(value) => setForm({ ...form, [method]: value })}
        />
        <Button
          type="submit"
          variant="primary"
          className="max-lg:col-span-full lg:mt-7"
          disabled={action.isPending}
        >
          Send Invitation
        </Button>
        {form.role === "staff" && (
          <p className="col-span-full text-muted">
            Whoever opens this link can see every contact, so check where it is going.
          </p>
        )}
        {method === "phone" && <QuietHoursNotice what="the invitation" className="col-span-full" />}
        <WriteError
          title="Failed to send invitation"
          error={action.error?.message ?? null}
          className="col-span-full"
        />
      </Form>
    </Card>
  );
}
