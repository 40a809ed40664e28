import { plural } from "#domain/formats/text.ts";
import { Notice } from "#ui/notice.tsx";
import type { AccountWork } from "#widgets/accounts/calls.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useAccountWork } from "./calls.ts";

function describe({ name, change, contacts_left }: AccountWork): string {
  const contacts = plural(contacts_left, "contact");
  if (change === "deleted") return `An account is deleted, with ${contacts} still to clear away.`;
  return change === "deactivated"
    ? `${name} is deactivated, with ${contacts} still to hand on or archive.`
    : `${name} is active again, with ${contacts} still to put in place.`;
}

export function AccountWorkNotices() {
  const query = useAccountWork();
  // With nothing known to be under way, the page's other notices speak for a failure.
  if (!query.data?.length) return null;
  return (
    <>
      <QueryError title="These counts may be out of date" query={query} />
      {query.data.map((work) => (
        <Notice key={work.user_id} tone="waiting">
          {describe(work)} The server finishes this by itself, so you can leave the page.
        </Notice>
      ))}
    </>
  );
}
