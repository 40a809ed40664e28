import { useEffect, useState } from "react";
import { useSearchParams } from "react-router-dom";
import { characterCount } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import {
  type Announcement,
  checkAnnouncement,
  emptyAnnouncement,
  type AnnouncementForm as Fields,
  type Invitation,
  LONGEST_TEXT,
} from "#domain/messages/announcement.ts";
import { TEXTING_HOURS } from "#domain/messages/texting-hours.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField, TextArea, TextField } from "#ui/field.tsx";
import { Form } from "#ui/form.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { ListSelect } from "#widgets/lists/list-select.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { SendDialog } from "./send-dialog.tsx";

const hint = (words: string) => <p className="mt-1 text-muted text-sm">{words}</p>;

type AnnouncementFormProps = {
  /** Each event's has a draft of its own. */
  invitation?: Invitation;
  onSent?(): void;
};

export function AnnouncementForm({ invitation, onSent }: AnnouncementFormProps) {
  const counties = useOwnCounties();
  const where = counties ? ` in ${nameCounties(counties)}` : "";
  const eventId = invitation?.eventId;
  // `key` is the announcement's id. It is kept with the words, so that even after a reload the same
  // words are not sent twice.
  const draft = useDraft<Fields & { key: string }>(
    eventId ? draftKey("announcement", eventId) : "announcement",
  );
  const form = draft.value ?? invitation?.words ?? emptyAnnouncement;
  const { errors, submit } = useCheckedForm(checkAnnouncement(form));
  const [previewed, setPreviewed] = useState<Announcement | null>(null);
  const change = (changes: Partial<Fields>) =>
    draft.change({ ...form, ...changes, key: crypto.randomUUID() });

  // The address's list moves into the draft, where a later choice can replace it.
  const [parameters, setParameters] = useSearchParams();
  const askedList = parameters.get("list");
  useEffect(() => {
    if (!askedList || draft.value === undefined) return;
    if (askedList === form.listId) setParameters({}, { replace: true });
    else change({ listId: askedList });
  });
  if (draft.value === undefined) return null;
  const listId = form.listId ?? "";

  return (
    <Card title={invitation ? "The invitation" : "New announcement"}>
      <Form
        onSubmit={(element) => {
          // An invitation can go as it stands, and needs its id all the same.
          if (!draft.value) change({});
          setPreviewed(submit(element));
        }}
        className="grid grid-cols-1 gap-3 md:grid-cols-[12rem_1fr]"
      >
        <div className="col-span-full grid grid-cols-1 gap-2">
          <ListSelect
            label="Send to"
            none={`Everyone${where} who agreed`}
            value={listId}
            hint={
              listId && hint(`Only those on the list${where} who agreed to hear from the campaign.`)
            }
            onChange={(chosen) => change({ listId: chosen })}
          />
        </div>
        <SelectField
          label="Send by"
          value={form.channels}
          onChange={(channels) => change({ channels: channels as Fields["channels"] })}
        >
          <option value="email">E-mail</option>
          <option value="text">Text</option>
          <option value="both">E-mail and text</option>
        </SelectField>
        <TextField
          label="Subject"
          value={form.subject}
          error={errors.subject}
          hint={form.channels === "text" && hint("Only staff see the subject of a text.")}
          onChange={(subject) => change({ subject })}
        />
        {form.channels !== "text" && (
          <TextArea
            label="E-mail"
            rows={6}
            className="col-span-full"
            value={form.content}
            error={errors.content}
            hint={hint("A blank line starts a paragraph.")}
            onChange={(content) => change({ content })}
          />
        )}
        {form.channels !== "email" && (
          <TextArea
            label="Text"
            rows={3}
            className="col-span-full"
            value={form.text}
            error={errors.text}
            hint={hint(
              `${characterCount(form.text)} of ${LONGEST_TEXT} characters. ${TEXTING_HOURS}`,
            )}
            onChange={(text) => change({ text })}
          />
        )}
        <Button type="submit" variant="primary" className="col-span-full md:justify-self-start">
          Preview and send
        </Button>
      </Form>
      {previewed && draft.value && (
        <SendDialog
          id={draft.value.key}
          announcement={previewed}
          audience={{ listId, eventId }}
          onSent={() => {
            draft.change(null);
            setPreviewed(null);
            onSent?.();
          }}
          onClose={() => setPreviewed(null)}
        />
      )}
    </Card>
  );
}
