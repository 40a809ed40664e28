import { type Identifying, matchKeys } from "#domain/contacts/contact-matching.ts";
import { findLikelyDuplicate, type LikelyDuplicate } from "#store/contact-queries.ts";
import { Notice } from "#ui/notice.tsx";
import { useUnhurriedQuery } from "#workspace/workspace.ts";

export function useLikelyDuplicate(person: Identifying, exceptId?: string): LikelyDuplicate | null {
  const keys = matchKeys(person);
  const duplicate = useUnhurriedQuery(
    (db) => findLikelyDuplicate(db, person, exceptId),
    [JSON.stringify(keys), exceptId],
  );
  // The last answer lingers while the next is fetched, as after Save has cleared the form.
  return duplicate && keys.some(({ kind }) => kind === duplicate.kind) ? duplicate : null;
}

/** With the keyboard up, a warning under the field being typed in would be behind Save. */
function revealBesideCursor(warning: HTMLElement | null): void {
  if (warning?.parentElement?.matches(":focus-within"))
    warning.scrollIntoView({ block: "nearest" });
}

/** It never blocks: two people may share an e-mail, a phone or a name. */
export function DuplicateWarning({ contact, kind }: LikelyDuplicate) {
  return (
    <div ref={revealBesideCursor} className="mt-1.5">
      <Notice tone="waiting">
        <strong>{contact.contact_name}</strong> is already on this phone, with the same {kind}. If
        this is someone else, carry on.
      </Notice>
    </div>
  );
}
