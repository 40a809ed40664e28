import { type MailWords, mailWording } from "#campaign/mail-wording.ts";
import { textWording } from "#campaign/text-wording.ts";
import type { Announcement } from "#domain/messages/announcement.ts";

type PreviewProps = Announcement & { eventId?: string | undefined };

function Email({ heading, paragraphs, action, note }: MailWords) {
  return (
    <div className="grid grid-cols-1 gap-3 rounded-card border border-edge p-4">
      <p className="font-display font-semibold text-xl">{heading}</p>
      <p className="whitespace-pre-line">{paragraphs.join("\n\n")}</p>
      <p className="justify-self-start rounded-control bg-sunken px-4 py-2 font-bold">{action}</p>
      <p className="whitespace-pre-line text-muted text-sm">
        {[note, ...mailWording.footer, mailWording.unsubscribe].join("\n")}
      </p>
    </div>
  );
}

/** Word for word what subscribers get, small print included. */
export function AnnouncementPreview({ subject, content, text, eventId }: PreviewProps) {
  const write = eventId ? mailWording.eventInvitation : mailWording.campaignUpdate;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long one
    <section aria-label="Preview" tabIndex={0} className="grid grid-cols-1 gap-3">
      {content && (
        <figure>
          <figcaption className="mb-1 font-bold">The e-mail</figcaption>
          <Email {...write(subject, content)} />
        </figure>
      )}
      {text && (
        <figure>
          <figcaption className="mb-1 font-bold">The text</figcaption>
          <p className="wrap-anywhere max-w-sm whitespace-pre-line rounded-card rounded-bl-none bg-sunken p-3">
            {eventId
              ? textWording.eventInvitation(text, `${location.origin}/events/${eventId}`)
              : textWording.announcement(text)}
          </p>
        </figure>
      )}
    </section>
  );
}
