import { useState } from "react";
import { mailWording } from "#campaign/mail-wording.ts";
import { isBlank, plural, tidy, tidyLine } from "#domain/formats/text.ts";
import { check } from "#domain/forms/form.ts";
import { campaignSchema } from "#domain/messages/bulk-invitation.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextArea, TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { FIGURES } from "#widgets/figures/calls.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { createCampaign } from "./calls.ts";

const MISSING = "Please provide a campaign name and select at least one precinct";

export function CampaignDialog({
  precinctIds,
  onClose,
}: {
  precinctIds: string[];
  onClose(): void;
}) {
  // Made once, so that trying again after a lost reply creates no second campaign.
  const [id] = useState(() => crypto.randomUUID());
  const [name, setName] = useState("");
  const [message, setMessage] = useState(mailWording.defaultInvitation);
  const [wasTried, setTried] = useState(false);
  const { errors, submit } = useCheckedForm(
    check(campaignSchema, { campaign_name: tidyLine(name), message_template: tidy(message) }),
  );
  const action = useServerAction(FIGURES);
  const toast = useToast();
  const isIncomplete = isBlank(name) || precinctIds.length === 0;

  function create(element: HTMLFormElement) {
    setTried(true);
    const fields = submit(element);
    if (!fields || isIncomplete || action.isPending) return;
    action.mutate(createCampaign(id, precinctIds, fields), {
      onSuccess() {
        toast({
          title: "Campaign Created!",
          description: "Nothing is sent until you send its invites.",
        });
        onClose();
      },
    });
  }

  return (
    <Dialog
      title="Create Campaign"
      description={`For ${plural(precinctIds.length, "selected precinct")}.`}
      onClose={onClose}
      onSubmit={create}
      actions={
        <>
          <WriteError
            title={action.error ? "Failed to create campaign" : "Missing Information"}
            error={action.error?.message ?? (wasTried && isIncomplete ? MISSING : null)}
            className="w-full"
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={action.isPending}>
            Create Campaign
          </Button>
        </>
      }
    >
      <TextField
        label="Campaign name"
        value={name}
        onChange={setName}
        error={errors.campaign_name}
      />
      <TextArea
        label="Message"
        rows={4}
        value={message}
        onChange={setMessage}
        error={errors.message_template}
      />
    </Dialog>
  );
}
