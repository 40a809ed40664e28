import { useState } from "react";
import { foldForSearch, wordMatcher } from "#domain/contacts/contact-matching.ts";
import { byCounty } from "#domain/figures/results.ts";
import { plural } from "#domain/formats/text.ts";
import { ACTIVITY_LABELS } from "#domain/precincts/precinct.ts";
import { Card } from "#ui/card.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { SelectField, TextField } from "#ui/field.tsx";
import { StickyBar } from "#ui/sticky-bar.tsx";
import { type PrecinctStats, usePrecinctStats } from "#widgets/figures/calls.ts";
import { labelOf } from "#widgets/figures/precinct-label.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { PrecinctTable } from "./precinct-table.tsx";
import { usePrecinctSelection } from "./selection.tsx";
import { SelectionActions } from "./selection-actions.tsx";

function Precincts({ precincts }: { precincts: PrecinctStats[] }) {
  const { ids, select } = usePrecinctSelection();
  const canSelect = useCanOnOwnGround("messages.send");
  const [search, setSearch] = useState("");
  const [county, setCounty] = useState("");
  const [status, setStatus] = useState("");

  const matches = wordMatcher(search);
  const found = precincts.filter(
    (precinct) =>
      ["", precinct.county_name].includes(county) &&
      ["", precinct.activity_status].includes(status) &&
      matches(foldForSearch(`${labelOf(precinct)} ${precinct.precinct_manager ?? ""}`)),
  );

  return (
    <>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-[2fr_1fr_1fr]">
        <TextField
          className="max-md:col-span-2"
          label="Precinct or captain"
          type="search"
          value={search}
          onChange={setSearch}
        />
        <SelectField label="County" value={county} onChange={setCounty}>
          <option value="">All</option>
          {byCounty(precincts).map(([name]) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <ChoiceField
          label="Status"
          value={status}
          onChange={setStatus}
          choices={{ "": "All", ...ACTIVITY_LABELS }}
        />
      </div>
      <Card>
        {found.length === 0 ? (
          <p className="text-muted">No precinct matches your filters.</p>
        ) : (
          <>
            {canSelect && (
              <Checkbox
                label={`Select ${found.length > 1 ? "all " : ""}${plural(found.length, "precinct")}`}
                className="-mt-2"
                checked={found.every(({ precinct_id }) => ids.has(precinct_id))}
                onChange={(isSelected) => select(found, isSelected)}
              />
            )}
            <PrecinctTable precincts={found} />
          </>
        )}
      </Card>
      {canSelect && ids.size > 0 && (
        <StickyBar>
          <SelectionActions precincts={precincts} />
        </StickyBar>
      )}
    </>
  );
}

export function PrecinctsPage() {
  return (
    <StaffPage
      title="Precincts"
      about="Active is 3 activists and 10 contacts. Developing is 1 activist, or 5 contacts."
    >
      <Answer
        query={usePrecinctStats()}
        failure="Failed to load precinct statistics"
        empty="No precinct is loaded."
      >
        {(precincts) => <Precincts precincts={precincts} />}
      </Answer>
    </StaffPage>
  );
}
