import { Mail, MessageSquareText, Phone, Share2 } from "lucide-react";
import type { MouseEvent } from "react";
import { outreachWording } from "#campaign/outreach-wording.ts";
import { addressOn, optedOutChannels } from "#domain/consent/contact-standings.ts";
import { type Channel, listChannels } from "#domain/consent/standing.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { draftAddress, type OutreachKind } from "#domain/contacts/outreach.ts";
import { callAddress, textAddress } from "#domain/formats/phone.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { shareLink } from "#ui/share-link.ts";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useOutreach } from "./use-outreach.ts";

const TILE = "flex-1 flex-col gap-0.5! px-1! py-2";

export function ReachOut({ contact }: { contact: Contact }) {
  const name = contact.contact_name;
  const { link, keepLink, record, error } = useOutreach(contact);
  const toast = useToast();
  const refused = optedOutChannels(contact);
  const open = (channel: Channel) =>
    refused.includes(channel) ? null : addressOn(channel, contact);
  const [phone, mobile, email] = [open("call"), open("text"), open("email")];
  // The share sheet offers texts and e-mail alike.
  const shared = refused.some((channel) => channel !== "call") ? null : link;
  const { subject } = outreachWording;
  const words = outreachWording.invitation(name);
  const body = link ? `${words} ${link}` : "";

  const ways = [
    { kind: "call", label: "Call", icon: Phone, href: phone && callAddress(phone) },
    {
      kind: "text",
      label: "Text",
      icon: MessageSquareText,
      href: mobile && textAddress(mobile, body),
    },
    {
      kind: "draft",
      label: "Email",
      icon: Mail,
      href: email && draftAddress(email, link ? subject : "", body),
    },
  ] as const;

  async function begin(event: MouseEvent, kind: OutreachKind) {
    const isDoubleTap = event.detail > 1;
    if (isDoubleTap) return event.preventDefault();
    if ((await record(kind)) && kind === "draft") {
      toast({ title: "Email Draft Created", description: "Send it from your mail app." });
    }
  }

  async function share(url: string) {
    // Side by side: a share sheet opens only straight from the tap, and may never hand back.
    const [how] = await Promise.all([
      shareLink({ title: subject, text: words, url }, toast),
      keepLink(),
    ]);
    if (how) await record(how === "copy" ? "copy" : "share");
  }

  if (contact.do_not_contact) {
    return (
      <Notice tone="plain">
        Calls, texts and e-mails are off while they are marked “do not contact”.
      </Notice>
    );
  }
  const refusal = refused.length > 0 && (
    <Notice tone="plain" className="not-first:mt-2">
      They opted out of {listChannels(refused)}. Please do not reach them that way.
    </Notice>
  );
  if (!shared && !phone && !mobile && !email) return refusal;

  return (
    <Card title="Reach out">
      <div className="flex gap-2">
        {ways.map(
          ({ kind, label, icon: Icon, href }) =>
            href && (
              <Button key={kind} asChild className={TILE}>
                <a href={href} onClick={(event) => begin(event, kind)}>
                  <Icon className="size-5" />
                  {label}
                </a>
              </Button>
            ),
        )}
        {shared && (
          <Button className={TILE} onClick={({ detail }) => detail < 2 && share(shared)}>
            <Share2 className="size-5" />
            Share
          </Button>
        )}
      </div>
      {refusal}
      {link && (shared || mobile || email) && (
        <p className="mt-2 text-muted text-sm">
          You send it from your own phone, with their personal invitation link.
        </p>
      )}
      <WriteError title="This was not recorded" error={error} className="mt-2" />
    </Card>
  );
}
