import { useState } from "react";
import { standingsSchema } from "#domain/consent/standing.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { INBOX_KINDS } from "#domain/inbox/inbox.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { ExportDialog } from "#widgets/staff/export-dialog.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useSearch } from "#widgets/staff/use-search.ts";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { type Item, useInbox, useWaitingCount } from "./calls.ts";
import { ConversationDialog } from "./conversation-dialog.tsx";
import { inboxFile } from "./inbox-file.ts";
import { InboxFilters } from "./inbox-filters.tsx";
import { ItemDialog } from "./item-dialog.tsx";
import { ItemStatus } from "./item-status.tsx";
import { readItem } from "./read-item.ts";
import { useInboxAddress } from "./use-inbox-address.ts";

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
  {
    header: "County",
    cell: ({ counties }) => counties.join(" or ") || <span className="text-muted">Not known</span>,
  },
  { header: "Received", cell: ({ created_at }) => formatDate(created_at) },
  { header: "Status", cell: (item) => <ItemStatus item={item} /> },
  {
    header: "Owner",
    cell: (item) =>
      item.owner_name ? (
        <ColleagueLink id={item.owner_id}>{item.owner_name}</ColleagueLink>
      ) : (
        <span className="whitespace-nowrap text-muted">Nobody</span>
      ),
  },
];

export function InboxPage() {
  const [opened, setOpened] = useState<Item | null>(null);
  const [isExporting, setIsExporting] = useState(false);
  const mayExport = useCanOnOwnGround("people.export");
  const { chosen, field, showOnly } = useInboxAddress();
  const { search, box } = useSearch();
  const wanted = { ...chosen, search };
  const conversation = field("conversation");
  const { query, rows, paging } = useInbox(wanted);
  const isFiltered = Object.values(wanted).some(Boolean);
  const isShowingWaiting = Object.entries(wanted).every(
    ([filter, value]) => value === (filter === "of_status" ? "waiting" : ""),
  );
  function showWaiting() {
    box.onChange("");
    showOnly("waiting");
  }
  const empty = isFiltered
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
      about="What the public site's forms collect, replies to texts, and follow-ups from doors and calls."
      actions={mayExport && <Button onClick={() => setIsExporting(true)}>Export CSV</Button>}
    >
      <Waiting onShow={isShowingWaiting ? undefined : showWaiting} />
      <Card>
        <TextField label="Name, address or words" className="mb-3" {...box} />
        <InboxFilters field={field} />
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
      {isExporting && (
        <ExportDialog
          title="Export the inbox"
          description="One line for each item, newest first."
          file={inboxFile(wanted)}
          onClose={() => setIsExporting(false)}
        >
          {isFiltered ? "It holds every item that matches your filters." : "It holds every item."}
        </ExportDialog>
      )}
      {conversation.value && (
        <ConversationDialog
          replyId={conversation.value}
          onClose={() => conversation.onChange("")}
        />
      )}
    </StaffPage>
  );
}
