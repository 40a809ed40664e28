import { type Identifying, matchKeys } from "#domain/contacts/contact-matching.ts";
import { findLikelyDuplicate, type LikelyDuplicate } from "#store/contact-queries.ts";
import { Notice } from "#ui/notice.tsx";
import { revealBesideCursor } from "#ui/reveal-beside-cursor.ts";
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
