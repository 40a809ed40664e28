import { mailWording } from "#campaign/mail-wording.ts";
import { useProfile } from "#workspace/workspace.ts";

/** The e-mail's words, from the wording that the dispatcher uses. */
export function LetterPreview({ isReminder, message }: { isReminder: boolean; message: string }) {
  const { first_name = "", last_name = "" } = useProfile() ?? {};
  const names = ["[first name]", `${first_name} ${last_name}`.trim()] as const;
  const words = isReminder
    ? mailWording.reminder(...names)
    : mailWording.invitation(...names, null);
  return (
    <section aria-label="Preview" className="grid grid-cols-1 gap-2 rounded-card bg-sunken p-4">
      <p className="border-edge border-b pb-2">
        <span className="text-muted">Subject:</span> <strong>{words.subject}</strong>
      </p>
      {words.paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <blockquote className="whitespace-pre-line border-accent border-l-4 pl-3">
        {message}
      </blockquote>
      <p className="font-bold underline">{words.action}</p>
      <p className="text-muted text-sm">
        {mailWording.bulkNote} {mailWording.footer.join(" ")} {mailWording.unsubscribe}
      </p>
    </section>
  );
}
