import { type MouseEvent, useState } from "react";
import type { Call } from "#backend/calls.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { useToast } from "#ui/toast.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import {
  CONTACTS,
  linkContacts,
  type Pair,
  type StaffContact,
  setDismissed,
  unlinkContact,
  useDuplicates,
} from "./calls.ts";
import { ContactMarks } from "./contact-marks.tsx";
import { MergeDialog } from "./merge-dialog.tsx";
import { FETCH_FAILURE, ownerOf } from "./wording.ts";

const LISTS = {
  email: "Same e-mail",
  phone: "Same phone number",
  owner: "Same name and owner",
  address: "Same name and address",
  linked: "Linked",
  dismissed: "Dismissed",
};

function Side({ contact, isCounted }: { contact: StaffContact; isCounted: boolean }) {
  const { contact_email, contact_phone_number, address, precinct, source, created_at } = contact;
  const origin = [precinct && precinctLabel(precinct), source, formatDate(created_at)];
  return (
    <div className="rounded-control bg-sunken/50 p-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <strong>{contact.contact_name}</strong>
        <ContactMarks contact={contact} />
        {isCounted && <Badge tone="good">Counted</Badge>}
      </div>
      <p>{[contact_email, contact_phone_number, address].filter(Boolean).join(" · ")}</p>
      <p className="text-muted text-sm">
        <span className="font-bold">Owner: {ownerOf(contact)}</span> ·{" "}
        {origin.filter(Boolean).join(" · ")}
      </p>
    </div>
  );
}

function Decisions({ pair, list, onMerge }: { pair: Pair; list: string; onMerge(): void }) {
  const [one, other] = pair;
  const action = useServerAction(CONTACTS);
  const toast = useToast();

  // Not mutate's own callbacks: by then this pair has left the list, and they are not called.
  const decide = (done: string, call: Call<unknown>) => ({
    disabled: action.isPending,
    // By the second click of a double one, the next pair may stand under the pointer.
    onClick: ({ detail }: MouseEvent) =>
      detail < 2 &&
      action.mutateAsync(call).then(
        () => toast({ title: done }),
        (error: Error) =>
          toast({ title: "Could not save", description: error.message, tone: "alert" }),
      ),
  });
  const unlink = unlinkContact(other.id);
  const link = linkContacts(pair);
  const dismiss = setDismissed(pair, list !== "dismissed");

  if (list === "linked") return <Button {...decide("Contacts unlinked", unlink)}>Unlink</Button>;
  if (list === "dismissed") return <Button {...decide("Pair restored", dismiss)}>Restore</Button>;
  return (
    <>
      <Button {...decide("Dismissed as two people", dismiss)}>Dismiss</Button>
      {one.owner_id === other.owner_id ? (
        <Button variant="primary" onClick={onMerge}>
          Merge…
        </Button>
      ) : (
        <Button variant="primary" {...decide("Contacts linked", link)}>
          Link
        </Button>
      )}
    </>
  );
}

export function DuplicatesPage() {
  const [list, setList] = useState("email");
  const [merging, setMerging] = useState<Pair | null>(null);
  const { query, rows, paging } = useDuplicates(list);

  return (
    <StaffPage
      title="Likely duplicates"
      about="Merge two contacts of one owner. Link those of two owners, to count the person once and send
        them one bulk invitation. Dismiss a pair that is two people."
    >
      <Card>
        <SelectField label="Show" className="md:max-w-xs" value={list} onChange={setList}>
          {Object.entries(LISTS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </SelectField>
        <div className="mt-2">
          <Answer query={query} failure={FETCH_FAILURE} empty="There is no such pair.">
            {() => (
              <ul aria-label="Pairs" className="divide-y divide-line">
                {rows.map((pair) => (
                  <li
                    key={pair[0].id + pair[1].id}
                    className="grid grid-cols-1 gap-2 py-3 md:grid-cols-2 lg:grid-cols-[1fr_1fr_13rem]"
                  >
                    <Side contact={pair[0]} isCounted={list === "linked"} />
                    <Side contact={pair[1]} isCounted={false} />
                    <div className="flex items-center gap-2 *:flex-1 md:max-lg:col-start-2">
                      <Decisions pair={pair} list={list} onMerge={() => setMerging(pair)} />
                    </div>
                  </li>
                ))}
              </ul>
            )}
          </Answer>
        </div>
        <Pager {...paging} />
      </Card>
      {merging && <MergeDialog pair={merging} onClose={() => setMerging(null)} />}
    </StaffPage>
  );
}
