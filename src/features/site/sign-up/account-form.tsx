import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import {
  type AccountField,
  type AccountValues,
  checkAccount,
  mainFault,
} from "#domain/accounts/account-form.ts";
import { IF_UNSUBSCRIBED } from "#domain/consent/opt-out-words.ts";
import { Button } from "#ui/button.tsx";
import { Form } from "#ui/form.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import type { AccountDraft } from "#widgets/accounts/use-account-values.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { BotTrap, trapIn } from "#widgets/inbox/bot-trap.tsx";
import { AccountInput } from "./account-input.tsx";
import { StillThere } from "./still-there.tsx";
import { type FaultWording, NO_CONNECTION, type Problem } from "./wording.ts";

export type Submission = {
  values: AccountValues;
  /** What a bot put in the trap. */
  website: string | null;
  /** Aborts when the person leaves the form. */
  signal: AbortSignal;
  /** Tells the person that the server has asked for a pause. */
  onWait(): void;
};

type AccountFormProps = {
  draft: AccountDraft;
  fields: AccountField[];
  /** Why a field is asked for. */
  hints?: Partial<Record<AccountField, string>>;
  faults: FaultWording;
  action: string;
  /** Sending the form agrees to e-mail and to the terms, and says so. */
  isAgreement?: boolean;
  onSubmit(submission: Submission): Promise<Problem | null>;
  /** For a form that shows what a visitor has sent already. */
  onAbandoned?: (() => void) | undefined;
};

function Agreement() {
  return (
    <p className="col-span-full text-muted text-sm">
      By continuing, I accept the{" "}
      <Link to="/terms" target="_blank" className="text-link">
        terms and privacy policy
      </Link>
      , and agree: {consentWording.email} {IF_UNSUBSCRIBED}
    </p>
  );
}

/** The one form behind every step and tab. Give each of those a `key` of its own. */
export function AccountForm(props: AccountFormProps) {
  const { draft, fields, faults, action, isAgreement, onSubmit, onAbandoned } = props;
  const checked = checkAccount(draft.values, fields);
  const { errors, submit } = useCheckedForm(checked);
  const [progress, setProgress] = useState<"idle" | "sending" | "waiting">("idle");
  const [alert, setAlert] = useState<Problem | null>(null);
  const toast = useToast();
  const sending = useRef<AbortController>(null);
  useEffect(() => () => sending.current?.abort(), []);
  const isBusy = progress !== "idle";

  function report(problem: Problem | null | undefined) {
    if (problem?.title) toast({ ...problem, title: problem.title, tone: "alert" });
    setAlert(problem && !problem.title ? problem : null);
  }

  async function send(form: HTMLFormElement) {
    if (isBusy) return;
    if (!checked.ok) {
      const fault = mainFault(draft.values, checked.errors);
      report(fault && faults[fault]);
    }
    const values = submit(form);
    if (!values) return;

    sending.current = new AbortController();
    const { signal } = sending.current;
    const onWait = () => setProgress("waiting");
    setProgress("sending");
    const problem = await onSubmit({ values, website: trapIn(form), signal, onWait });
    setProgress("idle");
    if (!signal.aborted) report(problem);
  }

  return (
    <>
      <Form onSubmit={send} className="@container grid grid-cols-6 gap-3">
        {fields.map((field) => (
          <AccountInput
            key={field}
            field={field}
            values={draft.values}
            error={errors[field]}
            hint={props.hints?.[field]}
            isLocked={isBusy}
            onChange={draft.change}
          />
        ))}
        <BotTrap />
        {isAgreement && <Agreement />}
        {progress === "waiting" && (
          <Notice tone="waiting" className="col-span-full">
            Many people are signing up from here, so we are waiting for your turn. Keep this page
            open: it tries again by itself.
          </Notice>
        )}
        {alert && progress !== "waiting" && (
          // It keeps its room while sending, or a double tap would land on what is under the button.
          <Notice tone="alert" className={`col-span-full ${isBusy ? "invisible" : ""}`}>
            {alert.description}
          </Notice>
        )}
        <Button
          type="submit"
          variant="primary"
          size="large"
          className="col-span-full aria-disabled:opacity-75"
          aria-disabled={isBusy}
        >
          {isBusy ? "One moment…" : alert === NO_CONNECTION ? "Send again" : action}
        </Button>
      </Form>
      {onAbandoned && !isBusy && <StillThere onGone={onAbandoned} />}
    </>
  );
}
