import { useState } from "react";
import { addUp } from "#domain/figures/results.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import type { PrecinctStats } from "#widgets/figures/calls.ts";
import { BulkInviteDialog } from "./bulk-invite-dialog.tsx";
import { CampaignDialog } from "./campaign-dialog.tsx";
import { usePrecinctSelection } from "./selection.tsx";

/** What is selected, and what can be done with it. */
export function SelectionActions({ precincts }: { precincts: PrecinctStats[] }) {
  const { ids, clear } = usePrecinctSelection();
  const [dialog, setDialog] = useState<"campaign" | "invite">();
  const selected = precincts.filter(({ precinct_id }) => ids.has(precinct_id));
  const precinctIds = selected.map(({ precinct_id }) => precinct_id);
  const isEmpty = selected.length === 0;
  const close = () => setDialog(undefined);

  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <div className="flex min-w-56 flex-1 items-center justify-between gap-2">
        <p role="status" className="font-bold leading-tight">
          {isEmpty
            ? "No precinct is selected."
            : `${plural(selected.length, "precinct")}, ${plural(addUp(selected).total_contacts, "contact")}`}
        </p>
        <Button variant="quiet" className={isEmpty ? "invisible" : ""} onClick={clear}>
          Clear
        </Button>
      </div>
      <div className="flex gap-2 max-md:w-full max-md:*:grow">
        <Button onClick={() => setDialog("campaign")}>Create Campaign</Button>
        <Button variant="primary" disabled={isEmpty} onClick={() => setDialog("invite")}>
          Send Invites
        </Button>
      </div>
      {dialog === "campaign" && <CampaignDialog precinctIds={precinctIds} onClose={close} />}
      {dialog === "invite" && <BulkInviteDialog precinctIds={precinctIds} onClose={close} />}
    </div>
  );
}
