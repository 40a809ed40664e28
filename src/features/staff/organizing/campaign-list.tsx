import { useState } from "react";
import { Link } from "react-router-dom";
import { formatDate } from "#domain/formats/dates.ts";
import { describeTargets } from "#domain/messages/bulk-invitation.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Pager } from "#ui/pager.tsx";
import { Named, Table } from "#ui/table.tsx";
import { FIGURES } from "#widgets/figures/calls.ts";
import { countColumn } from "#widgets/figures/count-column.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { BulkInviteDialog } from "./bulk-invite-dialog.tsx";
import { type Campaign, setCampaignStatus, useCampaigns } from "./calls.ts";

const isActive = (campaign: Campaign) => campaign.campaign_status === "active";

function About({ campaign_name, target_precincts, target_counties, created_at }: Campaign) {
  return (
    <Named name={campaign_name}>
      {describeTargets(target_precincts.length, target_counties)} · {formatDate(created_at)}
    </Named>
  );
}

const SWITCHES = {
  end: {
    verb: "End",
    status: "completed",
    effect:
      "Invitations that are already queued still go: cancel them under Bulk invitations. " +
      "You can reopen it under Admin, Campaigns.",
  },
  reopen: { verb: "Reopen", status: "active", effect: "Its invites can be sent again." },
};

function SwitchDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }) {
  const { verb, status, effect } = SWITCHES[isActive(campaign) ? "end" : "reopen"];
  return (
    <ActionDialog
      title={`${verb} ${campaign.campaign_name}?`}
      description={effect}
      confirm={`${verb} campaign`}
      changes={FIGURES}
      call={setCampaignStatus(campaign.id, status)}
      done={() => ({ title: `${campaign.campaign_name} is ${status}` })}
      onClose={onClose}
    />
  );
}

export function CampaignList({ statuses, empty }: { statuses: string[]; empty: string }) {
  const { query, rows, paging } = useCampaigns(statuses);
  const [sending, setSending] = useState<Campaign>();
  const [switching, setSwitching] = useState<Campaign>();

  const controls = (campaign: Campaign) => (
    <div className="flex gap-2 whitespace-nowrap md:justify-end">
      {isActive(campaign) && <Button onClick={() => setSending(campaign)}>Send Invites</Button>}
      <Button onClick={() => setSwitching(campaign)}>
        {isActive(campaign) ? "End" : "Reopen"}
      </Button>
    </div>
  );

  return (
    <>
      <Answer query={query} failure="Failed to load campaign data" empty={empty}>
        {() => (
          <Table
            label="Campaigns"
            rows={rows}
            keyOf={(campaign) => campaign.id}
            columns={[
              { header: "Campaign", cell: (campaign) => <About {...campaign} /> },
              countColumn("Targeted", "total_contacts"),
              countColumn("Invites sent", "invites_sent"),
              countColumn("Joined", "conversions"),
              {
                header: "Status",
                cell: (one) =>
                  isActive(one) ? <Badge tone="good">Active</Badge> : <Badge>Completed</Badge>,
              },
              { header: "Actions", kind: "controls", cell: controls },
            ]}
          />
        )}
      </Answer>
      <Pager {...paging} />
      {switching && <SwitchDialog campaign={switching} onClose={() => setSwitching(undefined)} />}
      {sending && (
        <BulkInviteDialog
          precinctIds={sending.target_precincts}
          campaign={sending}
          onClose={() => setSending(undefined)}
        />
      )}
    </>
  );
}

export function CampaignsPage() {
  const create = (
    <Button asChild>
      <Link to="/admin/organizing">Choose precincts for a new one</Link>
    </Button>
  );
  return (
    <StaffPage title="Campaigns" actions={create}>
      <Card>
        <CampaignList statuses={["active", "completed"]} empty="There is no campaign yet." />
      </Card>
    </StaffPage>
  );
}
