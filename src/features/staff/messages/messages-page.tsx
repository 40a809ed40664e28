import { useState } from "react";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { formatRecipient, MESSAGE_KINDS, MESSAGE_STATES } from "#domain/messages/message.ts";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { SelectField, TextField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useSettled } from "#ui/use-settled.ts";
import { useSendingHolds } from "#widgets/holds/calls.ts";
import { MessageState } from "#widgets/messages/message-state.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { type Message, useMessages } from "./calls.ts";
import { PauseSwitch } from "./pause-switch.tsx";

const COLUMNS: Column<Message>[] = [
  {
    header: "To",
    cell: ({ recipient, kind, channel }) => (
      <Named name={formatRecipient(recipient)}>
        {MESSAGE_KINDS[kind] ?? kind} · {channel === "text" ? "text" : "e-mail"}
      </Named>
    ),
  },
  { header: "Queued", cell: ({ created_at }) => formatDateAndTime(created_at) },
  {
    header: "State",
    cell: ({ state, reason, next_try_at }) => (
      <>
        <MessageState state={state} reason={reason} />
        {next_try_at && (
          <span className="block text-muted text-sm">
            Next try {formatDateAndTime(next_try_at)}
          </span>
        )}
      </>
    ),
  },
];

export function MessagesPage() {
  const [typed, setTyped] = useState("");
  const [state, setState] = useState("");
  const [channel, setChannel] = useState("");
  const filters = { search: useSettled(tidyLine(typed)), state, channel };
  const { query, rows, paging } = useMessages(filters);
  const isSending = rows.some((row) => row.state === "waiting");
  useRefresh(query, isSending);
  useSendingHolds(isSending);
  const isFiltered = Object.values(filters).some(Boolean);

  return (
    <StaffPage title="Messages" about="What became of every e-mail and text of the last 30 days.">
      <PauseSwitch />
      <Card>
        <div className="mb-3 grid grid-cols-2 gap-3 md:grid-cols-[1fr_11rem_11rem]">
          <TextField
            label="Address or number"
            type="search"
            className="max-md:col-span-full"
            value={typed}
            onChange={setTyped}
          />
          <ChoiceField
            label="State"
            value={state}
            onChange={setState}
            choices={{ "": "All", ...MESSAGE_STATES }}
          />
          <SelectField label="Channel" value={channel} onChange={setChannel}>
            <option value="">All</option>
            <option value="email">E-mail</option>
            <option value="text">Text</option>
          </SelectField>
        </div>
        <Answer
          query={query}
          failure="Failed to load messages"
          empty={isFiltered ? "No message matches." : "Nothing has been sent yet."}
        >
          {() => <Table label="Messages" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
        </Answer>
        <Pager {...paging} />
      </Card>
    </StaffPage>
  );
}
