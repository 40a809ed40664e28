import { useMemo, useState } from "react";
import { stageOf } from "#domain/contacts/contact.ts";
import { plural } from "#domain/formats/text.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { SelectField, TextField } from "#ui/field.tsx";
import { SelectAll, SelectionBar } from "#widgets/contacts/selection-controls.tsx";
import { useContactSearch } from "#widgets/contacts/use-contact-search.ts";
import type { Selection } from "#widgets/contacts/use-selection.ts";
import { StatusOptions } from "#widgets/precincts/precinct-status.tsx";
import { PrecinctContacts } from "./precinct-contacts.tsx";

type ContactManagementProps = { listed: ListedContact[]; selection: Selection; onAct(): void };

/** The search is kept here and no higher, so that a keystroke redraws nothing else. */
export function ContactManagement({ listed, selection, onAct }: ContactManagementProps) {
  const [query, setQuery] = useState("");
  const [status, setStatus] = useState("all");
  const ofStatus = useMemo(
    () => listed.filter(({ contact }) => status === "all" || stageOf(contact) === status),
    [listed, status],
  );
  const found = useContactSearch(ofStatus, query);
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="grid grid-cols-[3fr_2fr] gap-2">
        <TextField
          label="Search"
          type="search"
          placeholder="Name or e-mail"
          autoComplete="off"
          value={query}
          onChange={setQuery}
        />
        <SelectField label="Status" value={status} onChange={setStatus}>
          <option value="all">All</option>
          <StatusOptions statuses={["imported", "met", "reached", "invited", "joined"]} />
        </SelectField>
      </div>
      <SelectAll selection={selection} among={found}>
        {plural(found.length, "contact")}
      </SelectAll>
      <PrecinctContacts
        found={found}
        selection={selection}
        empty="No contacts found matching your filters."
      />
      <SelectionBar selection={selection} action="Act on these" onAct={onAct} />
    </div>
  );
}
