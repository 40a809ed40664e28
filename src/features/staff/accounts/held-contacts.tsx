import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import type { WithStandings } from "#widgets/consent/calls.ts";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import {
  ACCOUNTS,
  type ContactGroup,
  type HeldContact,
  handOnContacts,
  useHeldContactGroups,
  useHeldContacts,
} from "./calls.ts";
import { type Heir, HeirPicker } from "./heir-picker.tsx";
import { HeldCard } from "./held-card.tsx";

const COLUMNS: Column<WithStandings<HeldContact>>[] = [
  {
    header: "Contact",
    cell: ({ id, contact_name, reach, standings }) => (
      <Named name={<PersonLink id={id}>{contact_name}</PersonLink>}>
        {reach}
        <StandingLine standings={standings} />
      </Named>
    ),
  },
  { header: "Source", cell: ({ source }) => source },
  { header: "Added", cell: ({ created_at }) => formatDate(created_at) },
];

function titleOf({ name, contacts }: ContactGroup): string {
  return `${plural(contacts, "contact")} ${name ? `from ${name}` : "with no owner"}`;
}

function aboutOf({ name }: ContactGroup): string {
  return name
    ? "Sent after their deactivation. In no list or figure until you hand them on."
    : "They are staff's, and on nobody's own list until you hand them on.";
}

function HandOnDialog({ group, onClose }: { group: ContactGroup; onClose(): void }) {
  const { userId, email } = useWorkspace().session;
  const me: Heir = { id: userId, name: "Me", about: email };
  const [heir, setHeir] = useState(me);
  const { query, rows, paging } = useHeldContacts(group);

  return (
    <ActionDialog
      changes={ACCOUNTS}
      isWide
      title={titleOf(group)}
      description={aboutOf(group)}
      confirm={heir.id === userId ? "Take them" : "Hand them on"}
      call={handOnContacts(group, heir.id ?? userId)}
      done={(count) => ({
        title: `${plural(Number(count), "contact")} handed to ${heir.id === userId ? "you" : heir.name}`,
      })}
      onClose={onClose}
    >
      <HeirPicker
        legend="Hand them to"
        usual={[me]}
        exceptId={group.user_id}
        value={heir}
        onChange={setHeir}
      />
      <Answer query={query} failure="Failed to load these contacts" empty="None is left.">
        {() => <Table label="Held contacts" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
      </Answer>
      <Pager {...paging} />
    </ActionDialog>
  );
}

/** Shows nothing while no contact waits. */
export function HeldContacts() {
  const query = useHeldContactGroups();
  return (
    <HeldCard
      title="Contacts held for staff"
      Review={HandOnDialog}
      {...{ query, titleOf, aboutOf }}
    />
  );
}
