import { type ComponentType, useState } from "react";
import { ROLE_LABELS, type Role } from "#domain/accounts/team-invitation.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, tidyLine } from "#domain/formats/text.ts";
import { OTHER_LANGUAGES, speaks } from "#domain/people/languages.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { TextField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useSettled } from "#ui/use-settled.ts";
import type { WithStandings } from "#widgets/consent/calls.ts";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { OrganizerBadge } from "#widgets/organizers/organizer-badge.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCan, useOwnCounties } from "#workspace/use-can.ts";
import {
  type AccountDialogProps,
  DeactivateDialog,
  DevicesDialog,
  ReactivateDialog,
  RoleDialog,
} from "./account-dialogs.tsx";
import { AccountWorkNotices } from "./account-work-notices.tsx";
import { addressOf } from "./address-of.ts";
import { type Account, LONGEST_SEARCH, useAccounts } from "./calls.ts";
import { HeldForStaff } from "./held-for-staff.tsx";
import { OrganizerDialog } from "./organizer-dialog.tsx";

const AMONG = {
  everyone: "Everyone",
  active: "Active",
  staff: "Staff",
  organizers: "Organizers",
  captains: "Captains",
  deactivated: "Deactivated",
  ...Object.fromEntries(Object.keys(OTHER_LANGUAGES).map((code) => [code, speaks(code)])),
};

type Change = [label: string, Dialog: ComponentType<AccountDialogProps>];

function changesFor({ is_active, role }: Account): Change[] {
  const devices: Change = ["Devices", DevicesDialog];
  const organizer: Change = ["Organizer", OrganizerDialog];
  if (!is_active) return [devices, ["Reactivate", ReactivateDialog]];
  return [
    devices,
    ...(role === "staff" ? [] : [organizer]),
    [role === "staff" ? "Make activist" : "Make staff", RoleDialog],
    ["Deactivate", DeactivateDialog],
  ];
}

function NameAndRole({ user_id, name, is_active, role, is_captain, languages }: Account) {
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <PersonLink id={user_id}>{name}</PersonLink>
      {!is_active && <Badge tone="alert">Deactivated</Badge>}
      {is_active && (
        <Badge tone={role === "staff" ? "good" : "plain"}>{ROLE_LABELS[role as Role]}</Badge>
      )}
      {role !== "staff" && <OrganizerBadge userId={user_id} />}
      {is_captain && <Badge>Captain</Badge>}
      {languages.map((code) => (
        <Badge key={code}>{speaks(code)}</Badge>
      ))}
    </span>
  );
}

const COLUMNS: Column<WithStandings<Account>>[] = [
  {
    header: "Person",
    cell: (account) => (
      <Named name={<NameAndRole {...account} />}>
        {addressOf(account)}
        <StandingLine standings={account.standings} />
      </Named>
    ),
  },
  {
    header: "Last synced",
    cell: ({ last_synced_at }) => (last_synced_at ? formatDate(last_synced_at) : "—"),
  },
  {
    header: "Contacts",
    kind: "figure",
    cell: (account) => formatCount(account.campaign_contacts + account.personal_contacts),
  },
];

export function AccountsPage() {
  const [typed, setTyped] = useState("");
  const [among, setAmong] = useState("everyone");
  const [opened, setOpened] = useState<{ account: Account; Dialog: Change[1] } | null>(null);
  const search = useSettled(tidyLine(typed));
  const { query, rows, paging } = useAccounts(search, among);
  const canManage = useCan("accounts.manage");
  const about = useOwnCounties()
    ? "Everyone with an account who lives in your counties."
    : "Everyone with an account.";

  const controls = (account: Account) => (
    <div className="flex justify-end gap-2 whitespace-nowrap max-md:mt-1 max-md:grid max-md:grid-cols-2 max-md:*:px-2!">
      {changesFor(account).map(([label, Dialog]) => (
        <Button
          key={label}
          aria-label={`${label}: ${account.name}`}
          onClick={() => setOpened({ account, Dialog })}
        >
          {label}
        </Button>
      ))}
    </div>
  );

  return (
    <StaffPage title="Accounts" about={about}>
      {canManage && <AccountWorkNotices />}
      <HeldForStaff />
      <Card>
        <div className="mb-3 grid grid-cols-1 gap-3 sm:grid-cols-[1fr_14rem]">
          <TextField
            label="Search"
            type="search"
            placeholder="Name, e-mail or phone"
            autoComplete="off"
            maxLength={LONGEST_SEARCH}
            value={typed}
            onChange={setTyped}
          />
          <ChoiceField label="Show" choices={AMONG} value={among} onChange={setAmong} />
        </div>
        <Answer query={query} failure="Failed to load the accounts" empty="Nobody matches.">
          {() => (
            <Table
              label="Accounts"
              columns={
                canManage
                  ? [...COLUMNS, { header: "Actions", kind: "controls", cell: controls }]
                  : COLUMNS
              }
              rows={rows}
              keyOf={({ user_id }) => user_id}
            />
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
      {opened && <opened.Dialog account={opened.account} onClose={() => setOpened(null)} />}
    </StaffPage>
  );
}
