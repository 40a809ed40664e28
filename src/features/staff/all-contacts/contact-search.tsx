import { ListFilter, X } from "lucide-react";
import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { SelectField, TextField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";
import { useSettled } from "#ui/use-settled.ts";
import { StandingLine } from "#widgets/consent/standing-line.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { PrecinctSelect } from "#widgets/staff/precinct-select.tsx";
import { type StaffContact, useAllContacts } from "./calls.ts";
import { ContactDetails } from "./contact-details.tsx";
import { ContactMarks } from "./contact-marks.tsx";
import { FETCH_FAILURE, ownerOf } from "./wording.ts";

type OnContact = (contact: StaffContact) => void;

function columns(onOpen: OnContact, onOwner: OnContact): Column<StaffContact>[] {
  return [
    {
      header: "Contact",
      cell: (contact) => (
        <Named name={<PersonLink id={contact.id}>{contact.contact_name}</PersonLink>}>
          {[contact.contact_email, contact.contact_phone_number].filter(Boolean).join(" · ") ||
            contact.address}
          <StandingLine standings={contact.standings} />
        </Named>
      ),
    },
    { header: "Status", cell: (contact) => <ContactMarks contact={contact} /> },
    {
      header: "Owner",
      cell: (contact) => (
        <span className="flex items-center md:min-w-36">
          <ColleagueLink id={contact.owner_id}>{ownerOf(contact)}</ColleagueLink>
          {contact.owner_id && (
            <Button
              variant="quiet"
              size="icon"
              className="-my-3 text-muted"
              title={`Show only the contacts of ${contact.owner_email ?? ownerOf(contact)}`}
              onClick={() => onOwner(contact)}
            >
              <ListFilter className="size-4" />
            </Button>
          )}
        </span>
      ),
    },
    { header: "Precinct", cell: ({ precinct }) => (precinct ? precinctLabel(precinct) : "None") },
    {
      header: "Added",
      cell: ({ created_at }) => <span className="whitespace-nowrap">{formatDate(created_at)}</span>,
    },
    {
      header: "Actions",
      kind: "controls",
      cell: (contact) => (
        <Button
          aria-label={`Details: ${contact.contact_name}`}
          className="max-md:mt-1 max-md:w-full"
          onClick={() => onOpen(contact)}
        >
          Details
        </Button>
      ),
    },
  ];
}

export function ContactSearch() {
  const [typed, setTyped] = useState("");
  const [status, setStatus] = useState("");
  const [precinctId, setPrecinctId] = useState("");
  const [sameOwnerAs, setSameOwnerAs] = useState<StaffContact | null>(null);
  const [opened, open] = useState<StaffContact | null>(null);
  const filters = {
    search: useSettled(tidyLine(typed)),
    status,
    ownerId: sameOwnerAs?.owner_id ?? "",
    precinctId,
  };
  const { query, rows, paging } = useAllContacts(filters);
  const isFiltered = Object.values(filters).some(Boolean);

  return (
    <Card>
      <div className="mb-3 grid grid-cols-2 gap-3 md:grid-cols-4">
        <TextField
          label="Name, e-mail or phone"
          type="search"
          autoComplete="off"
          className="col-span-2"
          value={typed}
          onChange={setTyped}
        />
        <SelectField label="Status" value={status} onChange={setStatus}>
          <option value="">All</option>
          <option value="imported">Added</option>
          <option value="invited">Invited</option>
          <option value="joined">Joined</option>
        </SelectField>
        <PrecinctSelect none="All" value={precinctId} onChange={setPrecinctId} />
      </div>
      {sameOwnerAs && (
        <Button className="mb-3" onClick={() => setSameOwnerAs(null)}>
          Owner: {ownerOf(sameOwnerAs)}
          <X className="size-5" />
          <span className="sr-only">Show every owner</span>
        </Button>
      )}
      <Answer
        query={query}
        failure={FETCH_FAILURE}
        empty={isFiltered ? "No contact matches." : "No supporter has added a contact yet."}
      >
        {() => (
          <Table
            label="Contacts"
            columns={columns(open, setSameOwnerAs)}
            rows={rows}
            keyOf={({ id }) => id}
          />
        )}
      </Answer>
      <Pager {...paging} />
      {opened && <ContactDetails contact={opened} onClose={() => open(null)} />}
    </Card>
  );
}
