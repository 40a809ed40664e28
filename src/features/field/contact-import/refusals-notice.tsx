import type { Contact } from "#domain/contacts/contact.ts";
import { plural } from "#domain/formats/text.ts";
import { profileEdit } from "#domain/mutations/edit-contact-profile.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

const mark = (contact: Contact) =>
  profileEdit(contact, { do_not_contact: false }, { do_not_contact: true }) ?? [];

/** For contacts who are there already, and of whom the file says "do not contact". */
export function RefusalsNotice({ contactIds }: { contactIds: string[] }) {
  const { outbox } = useWorkspace();
  const write = useWrite();
  const unmarked = usePhoneQuery(
    async (db) =>
      (await db.supporter_contacts.bulkGet(contactIds)).flatMap((one) =>
        one && !one.do_not_contact ? one : [],
      ),
    [contactIds],
  );
  if (!unmarked) return null;
  if (unmarked.length === 0) {
    return (
      <Notice tone="good">Marked “do not contact”: {plural(contactIds.length, "contact")}.</Notice>
    );
  }

  const markAll = () => write.run(() => outbox.record(unmarked.flatMap(mark)));
  return (
    <>
      <Notice
        tone="waiting"
        action={
          <Button variant="quiet" onClick={markAll}>
            Mark them
          </Button>
        }
      >
        The file says not to contact {plural(unmarked.length, "person", "people")} whom you already
        have.
      </Notice>
      <WriteError error={write.error} />
    </>
  );
}
