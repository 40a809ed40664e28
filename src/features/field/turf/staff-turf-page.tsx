import { useState } from "react";
import { Link, Route, Routes } from "react-router-dom";
import { foldForSearch, wordMatcher } from "#domain/contacts/contact-matching.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import { sorted } from "#ui/sorting.ts";
import type { Column } from "#ui/table.tsx";
import { countColumn } from "#widgets/figures/count-column.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { type PrecinctWithDoors, usePrecinctsWithDoors } from "./calls.ts";
import { ACROSS_PRECINCTS } from "./ground.ts";
import { TurfPage } from "./turf-page.tsx";

const COLUMNS: Column<PrecinctWithDoors>[] = [
  {
    header: "Precinct",
    sortBy: precinctLabel,
    cell: (precinct) => (
      <Link to={precinct.id} className="text-link font-bold">
        {precinctLabel(precinct)}
      </Link>
    ),
  },
  countColumn("Doors", "doors"),
  countColumn("Turfs", "turfs"),
];

function PrecinctLinks({ precincts }: { precincts: PrecinctWithDoors[] }) {
  const [search, setSearch] = useState("");
  const matches = wordMatcher(search);
  const found = precincts.filter((precinct) => matches(foldForSearch(precinctLabel(precinct))));

  return (
    <Card>
      <TextField
        className="mb-2 md:w-80"
        label="Precinct or county"
        type="search"
        value={search}
        onChange={setSearch}
      />
      {found.length === 0 ? (
        <p className="pt-3 text-muted">No precinct with doors matches.</p>
      ) : (
        <SortedTable
          label="Precincts"
          columns={COLUMNS}
          rows={sorted(found, precinctLabel, "ascending")}
          sortedBy="Turfs"
          keyOf={({ id }) => id}
        />
      )}
    </Card>
  );
}

function PrecinctPicker() {
  const precincts = usePrecinctsWithDoors();
  return (
    <StaffPage
      title="Turf"
      about="Cut and assign turf, and see how far it has got: across precincts, or in one."
      actions={
        <Button asChild variant="primary">
          <Link to={ACROSS_PRECINCTS}>Turf across precincts</Link>
        </Button>
      }
    >
      <Answer
        query={precincts}
        failure="Failed to load the precincts"
        empty="No precinct has any doors yet. Import a voter list first."
      >
        {(data) => <PrecinctLinks precincts={data} />}
      </Answer>
    </StaffPage>
  );
}

export function StaffTurfPage() {
  return (
    <Routes>
      <Route index element={<PrecinctPicker />} />
      <Route path=":precinctId" element={<TurfPage backTo="/admin/doors/turf" />} />
    </Routes>
  );
}
