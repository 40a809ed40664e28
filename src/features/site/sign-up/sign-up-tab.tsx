import type { AccountDraft } from "#widgets/accounts/use-account-values.ts";
import { AccountForm, type Submission } from "./account-form.tsx";
import { checkInvitationCode } from "./calls.ts";
import { CHOICES, IDENTITY } from "./field-sets.ts";
import { useLead } from "./use-lead.ts";
import type { SignUp } from "./use-sign-up.ts";
import { INVALID_CODE, NO_CONNECTION, type Problem, WORDING } from "./wording.ts";

async function problemWithCode(code: string): Promise<Problem | null> {
  const reply = await checkInvitationCode(code);
  if (reply.status === "done") return reply.value.valid ? null : INVALID_CODE;
  if (reply.status === "refused") return { description: reply.message };
  return reply.status === "no-connection" ? NO_CONNECTION : WORDING.auth.failed;
}

type SignUpTabProps = { draft: AccountDraft; signUp: SignUp; token: string | undefined };

export function SignUpTab({ draft, signUp, token }: SignUpTabProps) {
  const captureLead = useLead();

  async function send(submission: Submission) {
    const { invitationCode } = submission.values;
    const problem = invitationCode && (await problemWithCode(invitationCode));
    if (problem) return problem;

    // The account matters more than its lead, so it is tried either way.
    const lead = await captureLead(submission, { source: "auth_page" });
    return signUp.submit(submission, { token, leadId: lead.ok ? lead.leadId : undefined });
  }

  return (
    <AccountForm
      draft={draft}
      fields={[...IDENTITY, "password", "invitationCode", ...CHOICES]}
      faults={WORDING.auth.faults}
      action="Create account"
      isAgreement
      onSubmit={send}
    />
  );
}
