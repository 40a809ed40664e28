import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { type ApplicationState, latestApplication } from "#store/precinct-queries.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import type { Tone } from "#ui/tone.ts";
import { usePhoneQuery, useProfile } from "#workspace/workspace.ts";
import { ApplyDialog } from "./apply-dialog.tsx";

type Standing = { tone: Tone; title: string; detail: string };

function standingOf({ application, delivery }: ApplicationState): Standing {
  const { status, created_at, decision_note } = application;
  const pending = { tone: "waiting", title: "Application pending" } as const;
  if (delivery === "needs-attention") {
    return {
      tone: "alert",
      title: "Application not accepted",
      detail: "Tap the status at the top to see why.",
    };
  }
  if (delivery === "on-phone") {
    return { ...pending, detail: "It is saved on this phone, and goes when there is signal." };
  }
  switch (status) {
    case "pending":
      return { ...pending, detail: `Staff have had it since ${formatDate(created_at)}.` };
    case "approved":
      return { tone: "good", title: "Application approved", detail: "" };
    case "declined":
      return { tone: "plain", title: "Application declined", detail: decision_note ?? "" };
    default:
      return { tone: "plain", title: "You are no longer a captain here", detail: "" };
  }
}

/** For a supporter who is not this precinct's captain. */
export function ApplicationCard({ precinct }: { precinct: Precinct }) {
  const latest = usePhoneQuery((db) => latestApplication(db, precinct.id), [precinct.id]);
  const isUnverified = useProfile()?.email_verified === false;
  const [isApplying, setIsApplying] = useState(false);
  if (latest === undefined) return null;

  const standing = latest && standingOf(latest);
  const isOpen = ["pending", "approved"].includes(latest?.application.status ?? "");
  return (
    <Card title="Be this precinct's captain" className="flex flex-col">
      <div className="flex flex-1 flex-col justify-between gap-3">
        <p className="text-muted">
          A captain looks after everyone here who has met the campaign.
          {isUnverified && " Captains need a verified e-mail address, and yours is not yet."}
        </p>
        {standing && (
          <Notice tone={standing.tone}>
            <strong className="block">{standing.title}</strong>
            {standing.detail}
          </Notice>
        )}
        {!isOpen && (
          <Button className="md:self-start" onClick={() => setIsApplying(true)}>
            Apply to Manage
          </Button>
        )}
      </div>
      {isApplying && <ApplyDialog precinct={precinct} onClose={() => setIsApplying(false)} />}
    </Card>
  );
}
