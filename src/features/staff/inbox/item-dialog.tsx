import { Mail, Phone } from "lucide-react";
import { useState } from "react";
import { campaign } from "#campaign/campaign.ts";
import { standingsSchema } from "#domain/consent/standing.ts";
import { draftAddress } from "#domain/contacts/outreach.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { callAddress } from "#domain/formats/phone.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { INBOX_KINDS } from "#domain/inbox/inbox.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { ApproveOffer } from "./approve-offer.tsx";
import { INBOX, type Item, type ItemChanges, updateItem } from "./calls.ts";
import { PressClock } from "./item-status.tsx";
import { readItem } from "./read-item.ts";
import { StatusAndOwner } from "./status-and-owner.tsx";

const LINK = "flex min-h-target items-center gap-2 font-bold underline underline-offset-4";

function WhatWasSent({ item }: { item: Item }) {
  const { email, phone, subject, details, mentioned } = readItem(item);
  const replySubject = subject ? `Re: ${tidyLine(subject)}` : campaign.name;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-6 empty:hidden">
        {email && (
          <a href={draftAddress(email, replySubject, "")} className={LINK}>
            <Mail className="size-5" />
            {email}
          </a>
        )}
        {phone && (
          <a href={callAddress(phone)} className={LINK}>
            <Phone className="size-5" />
            {phone}
          </a>
        )}
        <PressClock item={item} />
      </div>
      <StandingLine standings={standingsSchema.parse(item.standings)} />
      <dl className="grid gap-3 empty:hidden">
        {details.map(([label, value]) => (
          <div key={label}>
            <dt className="text-muted text-sm">{label}</dt>
            <dd className="whitespace-pre-wrap">
              <Mentions people={mentioned} text={value ?? ""} Link={ColleagueLink} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function ItemDialog({ item, onClose }: { item: Item; onClose(): void }) {
  // Only what was touched is sent, so that a colleague's change to the other stays.
  const [changes, setChanges] = useState<ItemChanges>({});
  const { sender, senders } = readItem(item);
  const action = useServerAction(INBOX);
  const toast = useToast();
  const time = new Date(item.created_at).toLocaleTimeString("en-US", { timeStyle: "short" });

  function save() {
    action.mutate(updateItem(item, changes), {
      onSuccess() {
        toast({ title: "Item Updated" });
        onClose();
      },
    });
  }

  return (
    <Dialog
      title={<Mentions people={senders} text={sender} />}
      description={`${INBOX_KINDS[item.kind]}, received ${formatDate(item.created_at)} at ${time}`}
      onClose={onClose}
      onSubmit={save}
      actions={
        <>
          <WriteError error={action.error?.message ?? null} className="w-full" />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={action.isPending}>
            Save
          </Button>
        </>
      }
    >
      <WhatWasSent item={item} />
      {item.kind === "event" && <ApproveOffer id={item.id} />}
      <StatusAndOwner at={item} item={item} changes={changes} onChange={setChanges} />
    </Dialog>
  );
}
