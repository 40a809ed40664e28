import { type Identifying, matchKeys } from "#domain/contact-matching.ts";
import { suggestEmail } from "#domain/email-hint.ts";
import { findLikelyDuplicate } from "#store/contact-queries.ts";
import { Notice } from "#ui/notice.tsx";
import { TONES } from "#ui/tone.ts";
import { useUnhurriedQuery } from "./workspace.ts";

type EmailHintProps = { email: string; isTyping: boolean; onAccept(email: string): void };

export function EmailHint({ email, isTyping, onAccept }: EmailHintProps) {
  const suggestion = suggestEmail(email);
  // "gmail.co" is a slip only once they have stopped there.
  if (!suggestion || (isTyping && suggestion.startsWith(email))) return null;
  return (
    <button
      type="button"
      onClick={() => onAccept(suggestion)}
      className={`mt-1.5 min-h-target w-full rounded-control px-3 text-left ${TONES.waiting}`}
    >
      Did you mean <strong className="underline">{suggestion}</strong>?
    </button>
  );
}

type DuplicateWarningProps = { person: Identifying; exceptId?: string | undefined };

/** It never blocks: two people may share an e-mail, a phone or a name. */
export function DuplicateWarning({ person, exceptId }: DuplicateWarningProps) {
  const keys = JSON.stringify(matchKeys(person));
  const duplicate = useUnhurriedQuery(
    (db) => findLikelyDuplicate(db, person, exceptId),
    [keys, exceptId],
  );
  if (!duplicate || keys === "[]") return null;
  return (
    <Notice tone="waiting" className="col-span-full">
      <strong>{duplicate.contact.contact_name}</strong> is already on this phone, with the same{" "}
      {duplicate.kind}. If this is someone else, carry on.
    </Notice>
  );
}
