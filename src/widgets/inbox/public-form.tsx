import { useRef, useState } from "react";
import { IF_STOPPED, IF_UNSUBSCRIBED } from "#domain/consent/opt-out-words.ts";
import { idOfKey } from "#domain/inbox/form-key.ts";
import {
  checkPublicForm,
  emptyValues,
  type FieldRules,
  type FormRow,
  type FormValues,
} from "#domain/inbox/public-forms.ts";
import { Button } from "#ui/button.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import type { Toast } from "#ui/toast-queue.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { BotTrap, trapIn } from "./bot-trap.tsx";
import { type FormKind, sendForm } from "./calls.ts";
import { repeatId } from "./repeat-id.ts";
import { RuleField } from "./rule-field.tsx";
import { useCorrections } from "./use-corrections.ts";

export const NO_SIGNAL =
  "There is no connection. What you typed is still here, ready to send again.";

type PublicFormProps = {
  kind: FormKind;
  rules: FieldRules;
  /** Columns that nobody types. */
  fixed?: FormRow;
  /** Small print above the button. */
  note?: string;
  labels: [submit: string, sending: string];
  sent: Toast;
  failed: Toast;
  onSent?(row: FormRow): void;
};

/** A form that adds one row to a table, and is cleared once it has. */
export function PublicForm(props: PublicFormProps) {
  const { kind, rules, fixed, note, labels, sent, failed, onSent } = props;
  const [values, setValues] = useState(() => emptyValues(rules));
  const [isSending, setIsSending] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { errors, submit } = useCheckedForm(checkPublicForm(rules, values));
  const toast = useToast();
  const corrections = useCorrections();
  const cleared = useRef<FormValues>(null);

  async function send(form: HTMLFormElement) {
    // The second half of a double tap can come after the form has been sent and cleared.
    const row = isSending || values === cleared.current ? null : submit(form);
    if (!row) return;

    setIsSending(true);
    const key = await repeatId([kind, row, fixed]);
    const body: FormRow = { ...row, ...fixed, website: trapIn(form), id: await idOfKey(key) };
    const reply = await corrections.send(key, () => sendForm(kind, body));
    setIsSending(false);
    setProblem(reply.status === "refused" ? reply.message : null);

    if (reply.status === "no-connection") setProblem(NO_SIGNAL);
    if (reply.status === "failed") toast({ ...failed, tone: "alert" });
    if (reply.status !== "done") return;
    cleared.current = emptyValues(rules);
    setValues(cleared.current);
    corrections.close();
    const caveats = [body.email_consent && IF_UNSUBSCRIBED, body.sms_consent && IF_STOPPED];
    toast({ ...sent, description: [sent.description, ...caveats].filter(Boolean).join(" ") });
    onSent?.(row);
  }

  return (
    <Form onSubmit={send} className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {Object.entries(rules).map(([name, rule]) => (
        <RuleField
          key={name}
          rule={rule}
          value={values[name] ?? ""}
          error={errors[name]}
          isLocked={isSending}
          onChange={(value) => setValues({ ...values, [name]: value })}
        />
      ))}
      <BotTrap />
      {note && <p className="col-span-full text-muted text-sm">{note}</p>}
      {problem && (
        <Notice tone="alert" className="col-span-full">
          {problem}
        </Notice>
      )}
      <Button type="submit" variant="primary" className="col-span-full" aria-disabled={isSending}>
        {isSending ? labels[1] : problem === NO_SIGNAL ? "Send again" : labels[0]}
      </Button>
    </Form>
  );
}
