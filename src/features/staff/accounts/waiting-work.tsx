import { useState } from "react";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import {
  ACCOUNTS,
  settleWaitingWork,
  useWaitingWork,
  useWaitingWorkGroups,
  type WaitingItem,
  type WorkGroup,
} from "./calls.ts";
import { HeldCard } from "./held-card.tsx";
import { placeOf, readWaitingWork, WAITS_FOR } from "./read-waiting-work.ts";

const DECISIONS = {
  accept: "Count the results now",
  discard: "Discard it all for good",
};

function Recorded({ item }: { item: WaitingItem }) {
  const { what, lines } = readWaitingWork(item);
  return (
    <Named name={what}>
      <span className="whitespace-pre-line">{lines.join("\n")}</span>
    </Named>
  );
}

const COLUMNS: Column<WaitingItem>[] = [
  {
    header: "About",
    cell: (item) => (
      <Named name={placeOf(item)}>
        <PersonLink id={item.voter_id}>{item.voter}</PersonLink>
      </Named>
    ),
  },
  { header: "Recorded", kind: "wide", cell: (item) => <Recorded item={item} /> },
  { header: "Waits for", cell: ({ lacks }) => WAITS_FOR[lacks] },
  {
    header: "Made",
    cell: ({ made_at }) => (
      <span className="md:whitespace-nowrap">{formatDateAndTime(made_at)}</span>
    ),
  },
];

function titleOf({ name, items }: WorkGroup): string {
  return `${plural(items, "item")} from ${name ?? "former members"}`;
}

const aboutOf = () => "Sent after a deactivation, or about something that a restore lost.";

function SettleDialog({ group, onClose }: { group: WorkGroup; onClose(): void }) {
  const [decision, setDecision] = useState("accept");
  const accept = decision === "accept";
  const { query, rows, paging } = useWaitingWork(group);

  function outcome(settled: number): { title: string; description?: string } {
    if (!accept) return { title: `${plural(settled, "item")} discarded` };
    const title = `${plural(settled, "result")} counted`;
    return settled < group.items ? { title, description: "The rest still waits." } : { title };
  }

  return (
    <ActionDialog
      changes={ACCOUNTS}
      isWide
      title={titleOf(group)}
      description={`${aboutOf()} If that comes back, the work counts by itself.`}
      confirm={accept ? "Count them" : "Discard it all"}
      variant={accept ? "primary" : "danger"}
      call={settleWaitingWork(group, accept)}
      done={(settled) => outcome(Number(settled))}
      onClose={onClose}
    >
      <ChoiceField
        label="What to do"
        className="md:max-w-md"
        choices={DECISIONS}
        value={decision}
        onChange={setDecision}
      />
      <Answer query={query} failure="Failed to load this work" empty="None is left.">
        {() => <Table label="Waiting work" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
      </Answer>
      <Pager {...paging} />
    </ActionDialog>
  );
}

/** Shows nothing while no work waits. */
export function WaitingWork() {
  const query = useWaitingWorkGroups();
  const title = "Work that waits";
  return <HeldCard Review={SettleDialog} {...{ title, query, titleOf, aboutOf }} />;
}
