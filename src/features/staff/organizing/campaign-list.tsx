import { useState } from "react";
import { Link } from "react-router-dom";
import type { Tables } from "#backend/database-types.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { describeTargets } from "#domain/messages/bulk-invitation.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Pager } from "#ui/pager.tsx";
import { Named, Table } from "#ui/table.tsx";
import { countColumn, FIGURES } from "#widgets/figures/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useServerPage } from "#widgets/staff/use-server-page.ts";
import { BulkInviteDialog } from "./bulk-invite-dialog.tsx";

type Campaign = Tables<"precinct_invite_campaigns">;

export const CAMPAIGNS = [FIGURES, "campaigns"];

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
    campaign_status: "completed",
    effect:
      "Invitations that are already queued still go: cancel them under Bulk invitations. " +
      "You can reopen it under Admin, Campaigns.",
  },
  reopen: { verb: "Reopen", campaign_status: "active", effect: "Its invites can be sent again." },
};

function SwitchDialog({ campaign, onClose }: { campaign: Campaign; onClose(): void }) {
  const { verb, campaign_status, effect } = SWITCHES[isActive(campaign) ? "end" : "reopen"];
  return (
    <ActionDialog
      title={`${verb} ${campaign.campaign_name}?`}
      description={effect}
      confirm={`${verb} campaign`}
      changes={FIGURES}
      call={(client) =>
        client.from("precinct_invite_campaigns").update({ campaign_status }).eq("id", campaign.id)
      }
      done={() => ({ title: `${campaign.campaign_name} is ${campaign_status}` })}
      onClose={onClose}
    />
  );
}

export function CampaignList({ statuses, empty }: { statuses: string[]; empty: string }) {
  const { query, rows, paging } = useServerPage<Campaign>(
    [...CAMPAIGNS, statuses],
    ({ first, last }) =>
      (client) =>
        client
          .from("precinct_invite_campaigns")
          .select()
          .in("campaign_status", statuses)
          .order("created_at", { ascending: false })
          .range(first, last)
          .retry(false),
  );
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
