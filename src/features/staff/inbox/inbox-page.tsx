import { useState } from "react";
import { useSearchParams } from "react-router-dom";
import { standingsSchema } from "#domain/consent/standing.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { INBOX_KINDS, INBOX_STATUSES } from "#domain/inbox/inbox.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Notice } from "#ui/notice.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { type Item, useInbox, useOwners, useWaitingCount } from "./calls.ts";
import { ConversationDialog } from "./conversation-dialog.tsx";
import { ItemDialog } from "./item-dialog.tsx";
import { ItemStatus } from "./item-status.tsx";
import { readItem } from "./read-item.ts";

function Waiting({ onShow }: { onShow?(): void }) {
  const { data } = useWaitingCount();
  const { waiting = 0, press_waiting = 0 } = data?.[0] ?? {};
  if (waiting === 0) return null;
  const show = onShow && (
    <Button variant="quiet" onClick={onShow}>
      Show
    </Button>
  );
  return (
    <Notice tone="waiting" action={show}>
      {plural(waiting, "item needs", "items need")} an answer
      {press_waiting > 0 && `, ${formatCount(press_waiting)} from the press`}.
    </Notice>
  );
}

function From({ item }: { item: Item }) {
  const { sender, senders, summary } = readItem(item);
  return (
    <div className="md:max-w-80">
      <strong className="line-clamp-2">
        <Mentions people={senders} text={sender} />
      </strong>
      <span className="line-clamp-1 text-muted text-sm">{summary}</span>
      <StandingLine standings={standingsSchema.parse(item.standings)} />
    </div>
  );
}

const COLUMNS: Column<Item>[] = [
  { header: "From", cell: (item) => <From item={item} /> },
  { header: "Kind", cell: ({ kind }) => INBOX_KINDS[kind] },
  { header: "Received", cell: ({ created_at }) => formatDate(created_at) },
  { header: "Status", cell: (item) => <ItemStatus item={item} /> },
  {
    header: "Owner",
    cell: (item) =>
      item.owner_name ? (
        <PersonLink id={item.owner_id}>{item.owner_name}</PersonLink>
      ) : (
        <span className="text-muted">Nobody</span>
      ),
  },
];

/** The filters and the open conversation are in the address, so that a link can lead to them. */
export function InboxPage() {
  const [address, setAddress] = useSearchParams();
  const [opened, setOpened] = useState<Item | null>(null);
  const { owners } = useOwners();
  const filter = (name: string) => ({
    value: address.get(name) ?? "",
    onChange: (value: string) =>
      setAddress({ ...Object.fromEntries(address), [name]: value }, { replace: true }),
  });
  const [kind, status, owner] = [filter("kind"), filter("status"), filter("owner")];
  const conversation = filter("conversation");
  const wanted = { kind: kind.value, status: status.value, owner: owner.value };
  const { query, rows, paging } = useInbox(wanted);
  const isShowingWaiting = status.value === "waiting" && !kind.value && !owner.value;
  const empty = Object.values(wanted).some(Boolean)
    ? "Nothing matches these filters."
    : "Nothing has come in yet. What people ask for, on the site, by text or at a door, will appear here.";
  const opener: Column<Item> = {
    header: "Actions",
    kind: "controls",
    cell: (item) => (
      <Button
        aria-label={`Open: ${readItem(item).sender}`}
        className="max-md:mt-1 max-md:w-full"
        onClick={() => (item.kind === "reply" ? conversation.onChange(item.id) : setOpened(item))}
      >
        Open
      </Button>
    ),
  };

  return (
    <StaffPage
      title="Inbox"
      about="What the public site's forms collect, replies to texts, and follow-ups from the doors."
    >
      <Waiting onShow={isShowingWaiting ? undefined : () => setAddress({ status: "waiting" })} />
      <Card>
        <div className="mb-3 grid grid-cols-2 gap-3 md:grid-cols-3">
          <ChoiceField
            label="Status"
            className="max-md:col-span-full"
            choices={{ "": "Any status", waiting: "Needs an answer", ...INBOX_STATUSES }}
            {...status}
          />
          <ChoiceField label="Kind" choices={{ "": "All kinds", ...INBOX_KINDS }} {...kind} />
          <ChoiceField
            label="Owner"
            choices={{ "": "Anyone", nobody: "Nobody", ...owners }}
            {...owner}
          />
        </div>
        <Answer query={query} failure="Failed to load the inbox" empty={empty}>
          {() => (
            <Table
              label="Inbox"
              columns={[...COLUMNS, opener]}
              rows={rows}
              keyOf={({ form, id }) => `${form} ${id}`}
            />
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
      {opened && <ItemDialog item={opened} onClose={() => setOpened(null)} />}
      {conversation.value && (
        <ConversationDialog
          replyId={conversation.value}
          onClose={() => conversation.onChange("")}
        />
      )}
    </StaffPage>
  );
}
