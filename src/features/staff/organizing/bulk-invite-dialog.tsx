import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { mailWording } from "#campaign/mail-wording.ts";
import { formatCount, plural, tidy } from "#domain/formats/text.ts";
import { AUDIENCES, type Audience, type BulkReply } from "#domain/messages/bulk-invitation.ts";
import { bulkInvitesOutcome } from "#domain/messages/email-outcome.ts";
import { invitationMessageSchema } from "#domain/messages/invitation.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { SelectField, TextArea } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { FIGURES } from "#widgets/figures/calls.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useAsk, useServerAction } from "#workspace/use-server.ts";
import {
  type Campaign,
  sendBulkInvites,
  useBulkPreview,
  useIsMailPaused,
  watchBulkSend,
} from "./calls.ts";
import { LeftOut } from "./left-out.tsx";
import { LetterPreview } from "./letter-preview.tsx";
import { useSendCampaign } from "./use-send-campaign.ts";

type BulkInviteDialogProps = {
  precinctIds: string[];
  campaign?: Campaign;
  onClose(): void;
};

export function BulkInviteDialog({ precinctIds, campaign: given, onClose }: BulkInviteDialogProps) {
  // Made once, so that trying again after a lost reply sends nothing more.
  const [id] = useState(() => crypto.randomUUID());
  const [targetStatus, setTargetStatus] = useState<Audience>("imported");
  const { campaign, ...campaigns } = useSendCampaign(precinctIds, given);
  const [typed, setTyped] = useState<string>();
  const isReminder = targetStatus === "invited";
  const usual = isReminder ? mailWording.defaultReminder : mailWording.defaultInvitation;
  const text = typed ?? campaign?.message_template ?? usual;
  const { data: message, error } = invitationMessageSchema.safeParse(tidy(text));

  const preview = useBulkPreview(id, precinctIds, targetStatus);
  const count = preview.data?.find(({ reason }) => !reason)?.contacts ?? 0;
  const isPaused = useIsMailPaused();
  const action = useServerAction(FIGURES);
  const ask = useAsk();
  const toast = useToast();
  const navigate = useNavigate();
  const canSend = count > 0 && campaigns.isKnown && message !== undefined && !action.isPending;

  function send() {
    const request = { id, precinctIds, targetStatus, message, campaignId: campaign?.id };
    action.mutate(sendBulkInvites(request), {
      async onSuccess(reply) {
        onClose();
        void navigate("/admin/organizing#sends");
        toast(bulkInvitesOutcome(await watchBulkSend(ask, reply as BulkReply), Boolean(isPaused)));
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
          {!given && <QueryError title="Failed to load campaign data" query={campaigns.query} />}
          {campaigns.offered.length > 0 && (
            <SelectField label="Campaign" value={campaign?.id ?? ""} onChange={campaigns.choose}>
              {campaigns.offered.map(({ id, campaign_name }) => (
                <option key={id} value={id}>
                  {campaign_name}
                </option>
              ))}
              <option value="">None, unless it has the same message</option>
            </SelectField>
          )}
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
