import { useState } from "react";
import {
  FOLLOW_UP_LABELS,
  type FollowUp,
  RESULT_LABELS,
  type Result,
  SUPPORT_LABELS,
} from "#domain/doors/visit.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import type { RowFrom } from "#widgets/figures/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";
import { ACCOUNTS, rowsIn } from "./calls.ts";
import { HeldCard } from "./held-card.tsx";

type HeldVisit = RowFrom<"get_held_visits">;

/** With no id and no name, the visits of deleted accounts. */
type Group = { user_id: string | null; name: string | null; visits: number };

const DECISIONS = { accept: "Accept them into the results", discard: "Discard them for good" };

function detailsOf({ support, follow_ups, note }: HeldVisit): string {
  const wishes = follow_ups.map((wish) => FOLLOW_UP_LABELS[wish as FollowUp]);
  return [SUPPORT_LABELS[support], ...wishes, note].filter(Boolean).join(" · ");
}

const COLUMNS: Column<HeldVisit>[] = [
  { header: "Door", cell: ({ address, person }) => <Named name={address}>{person}</Named> },
  {
    header: "Result",
    cell: (visit) => <Named name={RESULT_LABELS[visit.result as Result]}>{detailsOf(visit)}</Named>,
  },
  { header: "Knocked", cell: ({ visited_at }) => formatDateAndTime(visited_at) },
];

function titleOf({ name, visits }: Group): string {
  return `${plural(visits, "visit")} from ${name ?? "former members"}`;
}

const aboutOf = () => "Sent after their deactivation. In no result until you accept them.";

function SettleDialog({ group, onClose }: { group: Group; onClose(): void }) {
  const [decision, setDecision] = useState("accept");
  const accept = decision === "accept";
  const from = { volunteer_id: group.user_id ?? undefined };
  const { query, rows, paging } = useServerPage(
    [ACCOUNTS, "held visits", group.user_id],
    (span) => (client) => client.rpc("get_held_visits", { ...from, ...rowsIn(span) }),
  );

  return (
    <ActionDialog
      changes={ACCOUNTS}
      isWide
      title={titleOf(group)}
      description={aboutOf()}
      confirm={accept ? "Accept them" : "Discard them"}
      variant={accept ? "primary" : "danger"}
      call={(client) => client.rpc("settle_held_visits", { ...from, accept, seen: group.visits })}
      done={(count) => ({
        title: `${plural(Number(count), "visit")} ${accept ? "accepted" : "discarded"}`,
      })}
      onClose={onClose}
    >
      <ChoiceField
        label="What to do"
        className="md:max-w-md"
        choices={DECISIONS}
        value={decision}
        onChange={setDecision}
      />
      <Answer query={query} failure="Failed to load these visits" empty="None is left.">
        {() => <Table label="Held visits" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
      </Answer>
      <Pager {...paging} />
    </ActionDialog>
  );
}

/** Shows nothing while no visit waits. */
export function HeldVisits() {
  const query = useServerQuery<Group[]>([ACCOUNTS, "held visit groups"], (client) =>
    client.rpc("get_held_visit_groups"),
  );
  return <HeldCard kind="Visits" Review={SettleDialog} {...{ query, titleOf, aboutOf }} />;
}
