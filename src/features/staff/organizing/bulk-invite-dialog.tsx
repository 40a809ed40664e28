import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { mailWording } from "#campaign/mail-wording.ts";
import { formatCount, plural, tidy } from "#domain/formats/text.ts";
import { AUDIENCES, type Audience, type BulkReply } from "#domain/messages/bulk-invitation.ts";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextArea } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { FIGURES } from "#widgets/figures/calls.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { sendBulkInvites, useBulkPreview, useIsMailPaused } from "./calls.ts";
import { LeftOut } from "./left-out.tsx";
import { LetterPreview } from "./letter-preview.tsx";

type BulkInviteDialogProps = {
  precinctIds: string[];
  campaign?: { id: string; message_template: string | null };
  onClose(): void;
};

export function BulkInviteDialog({ precinctIds, campaign, onClose }: BulkInviteDialogProps) {
  // Made once, so that trying again after a lost reply sends nothing more.
  const [id] = useState(() => crypto.randomUUID());
  const [targetStatus, setTargetStatus] = useState<Audience>("imported");
  const [typed, setTyped] = useState(campaign?.message_template ?? null);
  const isReminder = targetStatus === "invited";
  const text = typed ?? (isReminder ? mailWording.defaultReminder : mailWording.defaultInvitation);
  const { data: message, error } = invitationMessageSchema.safeParse(tidy(text));

  const preview = useBulkPreview(id, precinctIds, targetStatus);
  const count = preview.data?.find(({ reason }) => !reason)?.contacts ?? 0;
  const isPaused = useIsMailPaused();
  const action = useServerAction(FIGURES);
  const toast = useToast();
  const navigate = useNavigate();
  const canSend = count > 0 && message !== undefined && !action.isPending;

  function send() {
    const request = { id, precinctIds, targetStatus, message, campaignId: campaign?.id };
    action.mutate(sendBulkInvites(request), {
      onSuccess(reply) {
        const when = isPaused ? "once mail is resumed" : "now";
        const description = `${plural((reply as BulkReply).queued, "e-mail")} queued, to go out ${when}.`;
        toast({ title: "Bulk Invites Sent", description });
        onClose();
        void navigate("/admin/organizing#sends");
      },
    });
  }

  return (
    <Dialog
      isWide
      title="Send Invites"
      description={`By e-mail, to the contacts in ${plural(precinctIds.length, "precinct")}.`}
      onClose={onClose}
      onSubmit={() => canSend && send()}
      actions={
        <>
          <WriteError
            title="Failed to send bulk invitations"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!canSend}>
            {action.isPending
              ? "Queueing..."
              : `Send ${count > 0 ? plural(count, "e-mail") : "e-mails"}`}
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-3">
          <ChoiceField
            label="To"
            value={targetStatus}
            onChange={(next) => setTargetStatus(next as Audience)}
            choices={AUDIENCES}
          />
          {isPaused && (
            <Notice tone="waiting">
              Mail is paused. These wait until it is resumed, under Admin, Messages.
            </Notice>
          )}
          <Answer query={preview} failure="Failed to count the contacts">
            {(rows) => (
              <>
                {count > 0 ? (
                  <Notice tone="good">{formatCount(count)} will be written to.</Notice>
                ) : (
                  <Notice tone="waiting">
                    <strong>No Contacts.</strong>{" "}
                    {isReminder
                      ? "Nobody in the selected precincts can be reminded now"
                      : "No uninvited contacts found in selected precincts"}
                  </Notice>
                )}
                <LeftOut
                  reasons={rows.flatMap(({ reason, contacts }) =>
                    reason ? [[reason, contacts]] : [],
                  )}
                />
              </>
            )}
          </Answer>
          <TextArea
            label="Message"
            rows={4}
            value={text}
            onChange={setTyped}
            error={error?.issues[0]?.message}
          />
        </div>
        <LetterPreview isReminder={isReminder} message={text} />
      </div>
    </Dialog>
  );
}
